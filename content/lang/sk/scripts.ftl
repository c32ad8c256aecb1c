# Model-translated.
# Script games: their faults, and what the host says for them.

script-died = { $slip }
script-refused = Nedá sa hrať: { $detail }
script-no-file = chýba súbor { $file }
script-needs-function = hra potrebuje `fn { $function }`
script-needs-computer = nápovedy a úrovne počítača potrebujú `fn think(s, level)`, alebo `open = true` a úrovne `easy`, `medium` a `hard`
script-open-secret = hra s funkciou `secret` nemôže mať v game.toml `open = true`
script-no-option = v game.toml nie je možnosť `{ $key }` druhu `{ $kind }`
script-default = možnosť `{ $key }` nemôže byť `{ $value }`: oprav jej `default`
script-must-return = `{ $function }` musí vrátiť niečo ako { $wanted }
script-no-state = `{ $function }` sa musí končiť stavom: funkcia mení len vlastnú kópiu
script-unsavable = stav alebo ťah môže obsahovať len čísla, texty, zoznamy, mapy, obrázky a otázky, najviac do hĺbky { $limit }
script-misplaced = `{ $name }` sa dá použiť len v { $places }
script-in-use = `{ $name }` sa používa v uzávere, kým s ním pracuje metóda; najprv skopírujte zoznam do premennej
script-no-move = počítač nemá žiadny ťah, ale hra sa neskončila a časovač nie je nastavený
script-illegal-move = funkcia `think` vybrala `{ $choice }`, čo nie je medzi ťahmi
script-kind-node = uzol
script-cell = Riadok { $row }, stĺpec { $column }
script-empty = prázdne
script-to-move = Na ťahu
script-hint = Nápoveda: { $place }
script-moved = { $player }: { $place }
script-verdict = Táto hra je skript: Parlour jej neumožňuje otvárať tvoje súbory, používať sieť ani spúšťať programy.
script-standing = Skript, bez prístupu k tvojim súborom a sieti
script-remove-folder = Priečinok sa vymaže aj so všetkým, čo je v ňom. Výsledky a uložené hry zostanú.
