# Model-translated.

files-home = Katalog domowy
files-up = Folder wyżej
files-folder-named = Folder { $name }
files-empty = Ten folder jest pusty.
files-no-folders = W tym folderze nie ma innych folderów.
files-unreadable = Nie można odczytać tego folderu: { $cause }.
files-choose = Wybierz
files-choose-file = Wybierz plik
files-choose-folder = Wybierz folder

content-add-hint = Dodaj quizy, zdjęcia, folder lub zip przyciskami u góry.
album-empty-no-drops = Nie ma jeszcze obrazów. Wklej jeden lub naciśnij „Dodaj”.

stopped = Parlour nie może kontynuować
stopped-close = Zamknij
stopped-graphics = Żaden sterownik graficzny na tym komputerze nie może narysować okna Parlour. Zaktualizuj sterownik albo poproś o pomoc administratora.
stopped-graphics-linux = Żaden sterownik graficzny na tym komputerze nie może narysować okna Parlour. Potrzebny jest sterownik Vulkan lub OpenGL: w Debianie i Ubuntu to pakiety libvulkan1 i mesa-vulkan-drivers.
stopped-window = Pulpit nie pozwolił otworzyć okna. Jego komunikat: { $cause }
stopped-store = Nie można otworzyć twoich profili i gier: { $cause }.
stopped-fault = Wystąpił nieoczekiwany błąd. Szczegóły są w pliku { $log }
