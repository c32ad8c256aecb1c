# Model-translated.
title = FruityMatch
tagline = Ukryj cztery owoce i odgadnij owoce rywala, zanim on odgadnie twoje.
rules =
    Każdy gracz układa w tajemnicy 4 różne owoce i zamyka kombinację. Komputer losuje własną i nigdy nie widzi twojej.

    Potem na zmianę zgadujecie sekret drugiej strony. Napełnij talerze, jeśli chcesz z powtórzeniami, i kliknij serwetkę. Okrągła niebieska liczba mówi, ile owoców jest właściwych i na właściwym miejscu; kwadratowa czarna, ile innych jest właściwych, ale na innym miejscu.

    Grę rozstrzyga się, gdy obie strony miały tyle samo prób. Jeśli sekret odgadła tylko jedna, wygrywa. Jeśli obie albo po 10 rzędach żadna, jest remis. Ruchów nie można cofać.

    W rankingu wygrana daje 10 punktów, remis 5, a przegrana nic.

opponent-casual = Luzak
opponent-knuth = Knuth
opponent-optimal = Optymalny
about-casual = Zapominalski: pamięta { $percent }% tego, czego się dowiedział.
about-knuth = Ostrożny: zawsze gotów na najgorszą odpowiedź.
about-optimal = Bezlitosny: średnio potrzebuje najmniej prób.

input-drag = Przeciągnij owoc albo kliknij go, a potem talerz
effect-drag = Połóż go na tym talerzu
input-serve = 1–6, dwuklik lub prawy przycisk na owocu
effect-serve = Połóż go na pierwszym wolnym talerzu
input-remove = Ściągnięcie z talerza, prawy przycisk lub Backspace
effect-remove = Zdejmij owoc
input-clear = Delete
effect-clear = Opróżnij talerze
input-submit = Kliknięcie serwetki lub Enter
effect-submit = Zatwierdź próbę; Enter zamyka też sekret

fruit-orange = Pomarańcza
fruit-watermelon = Arbuz
fruit-grapes = Winogrona
fruit-lemon = Cytryna
fruit-apple = Jabłko
fruit-peach = Brzoskwinia
fruit-list = { $list }, { $next }

row = Rząd
plate = Talerz { $number }
plate-empty = pusty
lock = Zamknij kombinację
napkin = Serwetka: zatwierdź próbę
napkin-tag = Podaj
count-blue = Dobre miejsce
count-black = Inne miejsce
guess = { $name }, rząd { $row }: { $fruits }. Na właściwym miejscu: { $blue }. Na innym miejscu: { $black }.
secret-of = Sekret gracza { $name }: { $fruits }

note-hiding = Wybiera sekret
note-guessing = Ma ruch
note-waiting = Czeka
note-solved = Odgadnięty!
note-unsolved = Nieodgadnięty

menu-hide = { $name }, wybierz sekret
menu-guess = { $name }, twój ruch
menu-computer = { $name } zgaduje…
advice-different = Połóż na talerzach { $count } { $count ->
        [few] różne owoce
       *[many] różnych owoców
    }: przeciągnij je lub naciśnij ich numery.
advice-fill = Przeciągnij owoc na czerwony talerz, kliknij go dwa razy lub naciśnij numer.
advice-held = Teraz kliknij talerz.
advice-lock = Zamknij kombinację, aby ją ukryć.
advice-napkin = Kliknij serwetkę lub naciśnij Enter.
objection-repeat = Owoc nie może się w sekrecie powtarzać. Ściągnij jeden z talerza.
objection-empty = Najpierw połóż owoc na każdym talerzu.
last-chance = { $name } zna już sekret! Ostatnia próba na remis.

end-sole = Odgadnięto tylko jeden sekret, w rzędzie { $row }.
end-both = Oba sekrety odgadnięto w rzędzie { $row }.
end-full = Stół jest pełny, a żadnego sekretu nie odgadnięto.
damaged-save = Zapisana gra jest uszkodzona.

## Faults in a user's files

bad-fruit-name = musi zawierać nazwy z liter, cyfr i `-`, a nie `{ $name }`
named-twice = zawiera `{ $name }` dwa razy
impossible-length = jest niemożliwe: sekret ma od 2 do { $most } miejsc, a nie { $given }
impossible-values = jest niemożliwe: do wyboru musi być od 2 do { $most } wartości, a nie { $given }
too-few-values = jest niemożliwe: sekretu z { $length } różnych wartości nie da się ułożyć z { $values }
recall-unused = ma znaczenie tylko dla strategii `casual`
