# Model-translated.

fault-script-when-roll = { $cause }, keď `{ $call }` vráti { $value }
fault-script-when-pick = { $cause }, keď `pick` vyberie prvú alebo poslednú položku zoznamu
fault-script-when-streak = { $cause }, keď má viac náhodných čísel naraz najmenšiu alebo najväčšiu hodnotu
fault-script-given = pri { $numbers }: { $cause }
fault-script-untried = nebol vyskúšaný, lebo ho neuvádza žiadna tabuľka hry
content-nothing-new = Nič sa nepridalo: to isté už máš.
fault-name-shared = dostal číslo, lebo v tomto systéme má iný súbor v archíve rovnaký názov; otázka, ktorá naň odkazuje, ukáže ten druhý, preto ho premenuj a pridaj archív znova
fault-name-taken = funguje len pod týmto názvom, ktorý má iný tvoj súbor; pridaj ho znova a ten pôvodný nahraď

staying-unfinished = Kópie odstránených obrázkov ({ $count }) zostávajú, lebo ich zobrazujú nedohrané hry ({ $players }). Vymažú sa spolu s týmito hrami a ich záznamami.
staying-replay = Kópie odstránených obrázkov ({ $count }) zostávajú, lebo ich zobrazujú záznamy hier ({ $players }). Vymažú sa spolu so záznamami alebo s profilmi.
staying-running = Kópie odstránených obrázkov ({ $count }) zatiaľ zostávajú, lebo ich zobrazuje otvorená hra.
staying-unknown = Kópie odstránených obrázkov ({ $count }) zatiaľ zostávajú, lebo sa nedá zistiť, či ich zobrazuje nejaká hra.
staying-untraced = Hry z uložených súborov, zo záloh alebo zo staršej verzie programu Parlour uchovávajú obrázky ({ $count }), ktoré môžu byť medzi odstránenými.
staying-set-aside = To, čo nahradila obnova zo zálohy, je v { $folder } a môže obsahovať aj tieto obrázky. Ak to už nepotrebuješ, vymaž to.
