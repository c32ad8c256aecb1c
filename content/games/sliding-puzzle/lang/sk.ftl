# Model-translated.
title = Posuvná skladačka
tagline = Posúvaj dieliky, kým nebude obraz opäť celý.
rules =
    Obraz je rozrezaný na dieliky a zamiešaný, jedno políčko zostáva prázdne. Ťah po ťahu doň posúvaj susedné dieliky, kým sa obraz nezhoduje s malou kópiou vľavo. Medzera patrí do pravého dolného rohu.

    Počet ťahov je obmedzený a každé zamiešanie sa v ňom dá vyriešiť. Vyhrávaš aj vtedy, keď obraz zložíš posledným ťahom. Ak sa ťahy minú, tlačidlom „Hrať ďalej“ ho dokončíš mimo rebríčka.

    Skóre je počet ťahov nad najkratšie možné riešenie, takže 0 je dokonalý výsledok. Od veľkosti 5×5 a na obdĺžnikových plochách okrem 4×2, 5×2 a 4×3 je to jednoducho počet ťahov. Hra s nápovedou alebo vráteným ťahom sa do rebríčka nepočíta.

    Nevieš, ako ďalej? Najprv dokonči horný riadok a jeho posledné dva dieliky zasuň spolu. Pokračuj po riadkoch a posledné dva riadky rieš po stĺpcoch zľava.

option-shape = Tvar
shape-square = Štvorec
shape-square-about = Z obrazu sa vyreže štvorec.
shape-whole = Celý obraz
shape-whole-about = Nič sa neodreže. Veľkosť a ťahy pri obťažnosti platia pre štvorec a prispôsobia sa obrazu.
option-numbers = Čísla dielikov
option-numbers-about = Zapnú sa samy, keď sa dva dieliky podobajú.
level = { $size }×{ $size }, na { $moves ->
        [one] { $moves } ťah
        [few] { $moves } ťahy
        [many] { $moves } ťahu
       *[other] { $moves } ťahov
    }

input-click = Kliknutie na dielik
control-click = Posunie ho, ak susedí s medzerou
input-arrows = Šípky alebo W A S D
control-arrows = Posunú dielik daným smerom
control-numbers = Zobrazí alebo skryje čísla dielikov
control-hint = Ukáže dobrý ďalší ťah

tile = Dielik { $number }
thumbnail = Celý obraz
numbers = Čísla
look-alikes = Niektoré dieliky sa podobajú.
moves = Ťahy
moves-left = Zostáva ťahov
optimum = Optimum
score = Skóre
warning = Ťahov ubúda
urgent = Zostáva málo ťahov
overtime = Hra mimo rebríčka
in-place = Na mieste: { $count } z { $total }
gap-at = Medzera v riadku { $row }, stĺpci { $column }
slide-up = Dielik { $number } nahor
slide-down = Dielik { $number } nadol
slide-left = Dielik { $number } doľava
slide-right = Dielik { $number } doprava

solved = Obraz je celý!
solved-in = Vyriešené na { $moves ->
        [one] { $moves } ťah
        [few] { $moves } ťahy
        [many] { $moves } ťahu
       *[other] { $moves } ťahov
    }.
solved-against = { solved-in } Najkratšie riešenie ich má { $optimum }.
solved-perfectly = { solved-in } Dokonalé: kratšie to nejde.
solved-late = Dokončili ste po minutí ťahov.
out-of-moves = Ťahy sa minuli
keep-going = Hrať ďalej
keep-going-about = Dokonči obraz bez obmedzenia, mimo rebríčka.
damaged-save = Táto uložená skladačka je poškodená. Začni novú hru.

## Faults in a user's files

moves-under-distance = je menšie ako `distance` ({ $distance }), takže rozloženie bude len toľko ťahov od riešenia
