files-home = Home
files-up = Up one folder
files-folder-named = Folder { $name }
files-empty = This folder is empty.
files-no-folders = There are no folders in this one.
files-unreadable = This folder cannot be read: { $cause }.
files-choose = Choose
files-choose-file = Choose a file
files-choose-folder = Choose a folder

content-add-hint = Add quizzes, photos, a folder or a zip with the buttons at the top.
album-empty-no-drops = No pictures yet. Paste one, or press Add.

stopped = Parlour cannot continue
stopped-close = Close
stopped-graphics = No graphics driver on this computer can draw Parlour’s window. Update the graphics driver, or ask whoever looks after the computer.
stopped-graphics-linux = No graphics driver on this computer can draw Parlour’s window. It needs one for Vulkan or OpenGL: on Debian or Ubuntu, the packages libvulkan1 and mesa-vulkan-drivers.
stopped-window = The desktop would not open a window. It said: { $cause }
stopped-store = Your profiles and games cannot be opened: { $cause }.
stopped-fault = Something unexpected went wrong. The details are in { $log }
