# Model-translated.
title = Hex
tagline = Spoj svoje dva okraje skôr, než súper spojí svoje.
rules =
    Červený a modrý striedavo kladú kameň na ľubovoľný voľný šesťuholník. Kamene sa nikdy nepresúvajú.

    Červený vyhrá, keď súvislou reťazou kameňov spojí ľavý a pravý okraj. Modrý vyhrá, keď spojí horný a dolný. Roh patrí obom stranám. Remíza neexistuje: reťaz zastaví len iná reťaz.

    Dva kamene, medzi ktorými sú dva voľné šesťuholníky, tvoria most. Ak súper obsadí jeden z nich, obsaď druhý a kamene sú spojené.

    Začínať je výhoda. S pravidlom výmeny môže druhý hráč namiesto odpovede prevziať prvý kameň. Kameň zmení farbu a presunie sa na zrkadlové pole.

option-size = Veľkosť dosky
option-first = Kto začína
option-swap = Pravidlo výmeny
option-swap-about = Druhý hráč môže prevziať prvý kameň, takže začínať nie je výhoda.
first-red = Červený (ty)
first-blue = Modrý
opponent-easy = Ľahký
opponent-classic = Klasický
opponent-strong = Silný
opponent-master = Majster
about-easy = Začiatočník, ktorý robí chyby.
about-classic = Najprv blokuje, potom stavia.
about-strong = Myslí dopredu a pozná mosty.
about-master = Plná sila: na 6×6 hrá dokonale.
about-engine = Počíta najviac { $seconds } s na ťah.
about-script = Hrá podľa skriptu a jeho váh.

input-click = Kliknutie
input-arrows = Šípky alebo WASD
input-enter = Enter alebo medzerník
control-take = Obsadiť šesťuholník
control-cursor = Posunúť kurzor
control-take-cursor = Obsadiť šesťuholník pod kurzorom
control-swap = Výmena, ako druhý ťah

show-last = Ukázať posledný ťah
last-move = Posledný ťah
suggestion = Odporúčaný ťah
swap = Vymeniť
swap-advised = Rada: vymeň
player = { $name }: { $goal }
red-goal = Zľava doprava
blue-goal = Zhora nadol
red-to-move = Na ťahu je červený
blue-to-move = Na ťahu je modrý
red-wins = Červený vyhral
blue-wins = Modrý vyhral
red-swapped = Červený vymenil
blue-swapped = Modrý vymenil
red-took = Červený obsadil { $cell }
blue-took = Modrý obsadil { $cell }
red-cell = { $cell }, červené
blue-cell = { $cell }, modré
empty-cell = { $cell }, voľné
cursor-at = { $cell }. { $news }
red-chain = Víťazná reťaz červeného
blue-chain = Víťazná reťaz modrého
red-joined = Červený spojil ľavý a pravý okraj s { $stones } kameňmi na doske.
blue-joined = Modrý spojil horný a dolný okraj s { $stones } kameňmi na doske.
mistake = Ťah, ktorý zahodil výhru
threw-win-away = Tento ťah zahodil výhru. Ťah { $cell } by ju udržal.
threw-win-away-swap = Tento ťah zahodil výhru. Výmena by ju udržala.
stand-in = Namiesto skriptu tejto úrovne hrá pribalený skript: { $fault }
damaged = Uložená hra je poškodená: obsahuje nemožný ťah alebo úroveň.

lesson = Lekcia { $number } z { $count }: { $title }
lesson-1 = Cieľ
lesson-2 = Mosty
lesson-3 = Blokovanie
lesson-goal = Hráš za červeného. Spoj ľavý a pravý okraj súvislou reťazou. Vyplň medzery; modrý počká.
lesson-goal-done = Táto reťaz vyhráva. Môže sa kľukatiť, ako chce. Modrý sa snaží o to isté zhora nadol a uspieť môže len jeden z vás.
lesson-bridge = Reťaz rastie rýchlejšie skokmi. Obsaď označený šesťuholník: medzi ním a tvojím kameňom na b3 sú dva voľné. To je most.
lesson-bridge-attacked = Modrý vstúpil do tvojho mosta. Obsaď jeho druhý šesťuholník a tvoje kamene budú spojené.
lesson-bridge-edge = Aj k pravému okraju viedli dve cesty a modrý jednu obsadil. Obsaď druhú.
lesson-bridge-done = Modrý nemal šancu. Most je rovnako dobrý ako spojenie, ak na každý útok hneď odpovieš.
lesson-block = Teraz sa bráň. Modrému chýba k výhre jediný kameň. Nájdi medzeru a obsaď ju.
lesson-block-done = Je zastavený a narástla aj tvoja reťaz. V Hexe je dobrý blok zároveň útokom.
lesson-far = Modrý mieri nadol. Blok tesne pri jeho kameňoch obíde. Radšej ustúp: obsaď označený šesťuholník.
lesson-far-done = Odtiaľ modrého zachytíš na oboch stranách. Bola to jediná obrana.
target = Obsaď tento šesťuholník
slip = Tento nie. Skús označený šesťuholník.
next = Ďalej
tutorial-done = Výučba je dokončená
tutorial-go-on = Poznáš cieľ, mosty aj blokovanie. Skús hru na úrovni Ľahký.

## Faults in a user's files

not-with-engine = nemôže byť spolu s `[engine]`: úroveň má jedno alebo druhé
bad-script-name = musí byť názov skriptu bez prípony, napríklad `"classic"`
unknown-weight = nie je medzi { $known }; vlastné čísla patria pod `[custom]`
wrong-score-count = funkcia `scores` musí vrátiť jedno číslo pre každé pole, spolu { $wanted }, ale vrátila { $given }
