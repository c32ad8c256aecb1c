# Model-translated.
title = Hex
tagline = Połącz swoje dwa brzegi, zanim przeciwnik połączy swoje.
rules =
    Czerwony i niebieski na zmianę kładą kamień na dowolnym wolnym sześciokącie. Kamieni nigdy się nie przesuwa.

    Czerwony wygrywa, łącząc lewy i prawy brzeg nieprzerwanym łańcuchem kamieni. Niebieski wygrywa, łącząc górny i dolny. Róg należy do obu stron. Nie ma remisów: łańcuch można zatrzymać tylko łańcuchem.

    Dwa kamienie, między którymi leżą dwa wolne sześciokąty, tworzą most. Jeśli przeciwnik zajmie jeden z nich, zajmij drugi, a kamienie będą połączone.

    Pierwszy ruch daje przewagę. Przy regule zamiany drugi gracz może zamiast odpowiedzi przejąć pierwszy kamień. Kamień zmienia kolor i przechodzi na lustrzane pole.

option-size = Rozmiar planszy
option-first = Kto zaczyna
option-swap = Reguła zamiany
option-swap-about = Drugi gracz może przejąć pierwszy kamień, więc zaczynanie nie daje przewagi.
first-red = Czerwony (ty)
first-blue = Niebieski
opponent-easy = Łatwy
opponent-classic = Klasyczny
opponent-strong = Silny
opponent-master = Mistrz
about-easy = Początkujący, który popełnia błędy.
about-classic = Najpierw blokuje, potem buduje.
about-strong = Myśli naprzód i zna mosty.
about-master = Pełna siła: na 6×6 gra bezbłędnie.
about-engine = Liczy najwyżej { $seconds } s na ruch.
about-script = Gra według skryptu i jego wag.

input-click = Kliknięcie
input-arrows = Strzałki lub WASD
input-enter = Enter lub spacja
control-take = Zajmij sześciokąt
control-cursor = Przesuń kursor
control-take-cursor = Zajmij sześciokąt pod kursorem
control-swap = Zamiana, jako drugi ruch

show-last = Pokaż ostatni ruch
last-move = Ostatni ruch
suggestion = Proponowany ruch
swap = Zamień
swap-advised = Rada: zamień
player = { $name }: { $goal }
red-goal = Od lewej do prawej
blue-goal = Z góry na dół
red-to-move = Ruch czerwonego
blue-to-move = Ruch niebieskiego
red-wins = Czerwony wygrywa
blue-wins = Niebieski wygrywa
red-swapped = Czerwony zamienił
blue-swapped = Niebieski zamienił
red-took = Czerwony zajął { $cell }
blue-took = Niebieski zajął { $cell }
red-cell = { $cell }, czerwone
blue-cell = { $cell }, niebieskie
empty-cell = { $cell }, wolne
cursor-at = { $cell }. { $news }
red-chain = Zwycięski łańcuch czerwonego
blue-chain = Zwycięski łańcuch niebieskiego
red-joined = Czerwony połączył lewy i prawy brzeg przy { $stones } kamieniach na planszy.
blue-joined = Niebieski połączył górny i dolny brzeg przy { $stones } kamieniach na planszy.
mistake = Ruch, który zaprzepaścił wygraną
threw-win-away = Ten ruch zaprzepaścił wygraną. Ruch { $cell } by ją utrzymał.
threw-win-away-swap = Ten ruch zaprzepaścił wygraną. Zamiana by ją utrzymała.
stand-in = Zamiast skryptu tego poziomu gra skrypt wbudowany: { $fault }
damaged = Zapisana gra jest uszkodzona: zawiera niemożliwy ruch lub poziom.

lesson = Lekcja { $number } z { $count }: { $title }
lesson-1 = Cel
lesson-2 = Mosty
lesson-3 = Blokowanie
lesson-goal = Grasz czerwonymi. Połącz lewy i prawy brzeg nieprzerwanym łańcuchem. Wypełnij luki; niebieski poczeka.
lesson-goal-done = Ten łańcuch wygrywa. Może się wić do woli. Niebieski próbuje tego samego z góry na dół, a udać się może tylko jednej stronie.
lesson-bridge = Łańcuch rośnie szybciej skokami. Zajmij zaznaczony sześciokąt: między nim a twoim kamieniem na b3 leżą dwa wolne. To jest most.
lesson-bridge-attacked = Niebieski wszedł w twój most. Zajmij jego drugi sześciokąt, a twoje kamienie będą połączone.
lesson-bridge-edge = Do prawego brzegu też prowadziły dwie drogi i niebieski zajął jedną. Zajmij drugą.
lesson-bridge-done = Niebieski nie miał szans. Most jest tak dobry jak połączenie, o ile od razu odpowiadasz na każdy atak.
lesson-block = Teraz obrona. Niebieskiemu brakuje do wygranej jednego kamienia. Znajdź lukę i zajmij ją.
lesson-block-done = Zatrzymany, a twój łańcuch też urósł. W Heksie dobry blok jest zarazem atakiem.
lesson-far = Niebieski idzie w dół. Blok tuż przy jego kamieniach po prostu obejdzie. Stań dalej: zajmij zaznaczony sześciokąt.
lesson-far-done = Stamtąd zatrzymasz niebieskiego z obu stron. To była jedyna obrona.
target = Zajmij ten sześciokąt
slip = Nie ten. Spróbuj zaznaczonego sześciokąta.
next = Dalej
tutorial-done = Samouczek ukończony
tutorial-go-on = Znasz już cel, mosty i blokowanie. Zagraj na poziomie Łatwy.

## Faults in a user's files

not-with-engine = nie może występować razem z `[engine]`: poziom ma jedno albo drugie
bad-script-name = musi być nazwą skryptu bez rozszerzenia, taką jak `"classic"`
unknown-weight = nie należy do { $known }; własne liczby wpisz pod `[custom]`
wrong-score-count = funkcja `scores` musi zwrócić po jednej liczbie na pole, razem { $wanted }, a zwróciła { $given }
