# Model-translated.

files-home = Domov
files-up = O priečinok vyššie
files-folder-named = Priečinok { $name }
files-empty = Tento priečinok je prázdny.
files-no-folders = V tomto priečinku nie sú ďalšie priečinky.
files-unreadable = Tento priečinok sa nedá prečítať: { $cause }.
files-choose = Vybrať
files-choose-file = Vyber súbor
files-choose-folder = Vyber priečinok

content-add-hint = Kvízy, fotky, priečinok alebo zip pridáš tlačidlami hore.
album-empty-no-drops = Zatiaľ tu nie sú obrázky. Prilep jeden alebo stlač „Pridať“.

stopped = Parlour nemôže pokračovať
stopped-close = Zavrieť
stopped-graphics = Žiadny grafický ovládač v tomto počítači nedokáže vykresliť okno Parlour. Aktualizuj ovládač alebo požiadaj o pomoc správcu počítača.
stopped-graphics-linux = Žiadny grafický ovládač v tomto počítači nedokáže vykresliť okno Parlour. Treba ovládač pre Vulkan alebo OpenGL: v Debiane a Ubuntu sú to balíky libvulkan1 a mesa-vulkan-drivers.
stopped-window = Pracovné prostredie nedovolilo otvoriť okno. Jeho hlásenie: { $cause }
stopped-store = Tvoje profily a hry sa nedajú otvoriť: { $cause }.
stopped-fault = Nastala neočakávaná chyba. Podrobnosti sú v súbore { $log }
