# Model-translated.

files-home = Дома
files-up = Една папка нагоре
files-folder-named = Папка { $name }
files-empty = Оваа папка е празна.
files-no-folders = Во оваа папка нема други папки.
files-unreadable = Оваа папка не може да се прочита: { $cause }.
files-choose = Избери
files-choose-file = Избери датотека
files-choose-folder = Избери папка

content-add-hint = Додај квизови, фотографии, папка или zip со копчињата горе.
album-empty-no-drops = Сè уште нема слики. Залепи една или притисни „Додај“.

stopped = Parlour не може да продолжи
stopped-close = Затвори
stopped-graphics = Ниту еден графички драјвер на овој компјутер не може да го исцрта прозорецот на Parlour. Ажурирај го драјверот или побарај помош од оној што го одржува компјутерот.
stopped-graphics-linux = Ниту еден графички драјвер на овој компјутер не може да го исцрта прозорецот на Parlour. Потребен е драјвер за Vulkan или OpenGL: на Debian или Ubuntu тоа се пакетите libvulkan1 и mesa-vulkan-drivers.
stopped-window = Работната околина не дозволи да се отвори прозорец. Нејзината порака: { $cause }
stopped-store = Твоите профили и игри не може да се отворат: { $cause }.
stopped-fault = Се случи неочекувана грешка. Деталите се во { $log }
