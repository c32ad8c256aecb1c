# Model-translated.

title = Labirynt kodu
tagline = Znajdź wyjście z labiryntu. Dobre odpowiedzi dają podpowiedzi.
rules =
    Poprowadź Sarę lub Lidię z lewego górnego rogu labiryntu do bramy w prawym dolnym, zanim skończy się czas.

    Co 30 sekund pojawia się pytanie. Gdy jest otwarte, labirynt jest ukryty, a zegar stoi. Dobra odpowiedź daje podpowiedź: krótki ślad wzdłuż najkrótszej drogi do wyjścia. Po złej zobaczysz tę poprawną.

    Przegrywasz, gdy minie czas albo gdy pora na pytanie, a poziom nie ma już żadnego.

    Wynik to twój czas w sekundach plus 10 za każdą złą odpowiedź. Trzy najniższe wyniki na każdym poziomie trafiają do Galerii sław.

option-heroine = Bohaterka
heroine-sara = Sara
heroine-lidia = Lidia
option-timed-answers = Limit czasu na odpowiedź
option-timed-answers-about = Odpowiedź, która nie padnie na czas, liczy się jako zła.
level = { $columns }×{ $rows } pól, { $questions ->
        [one] { $questions } pytanie
        [few] { $questions } pytania
        [many] { $questions } pytań
       *[other] { $questions } pytania
    }, { $time }
no-questions = Wybrane zestawy nie mają pytań, których można użyć. Wybierz inny zestaw.
damaged = Zapisana gra jest uszkodzona.

keys-walk = Strzałki lub WASD
keys-click = Kliknięcie
control-walk = Idź; przytrzymaj, aby iść dalej
control-click = Idź prostym korytarzem
control-choose = Wybierz odpowiedź
control-continue = Zatwierdź wpisaną odpowiedź lub idź dalej

name = Gracz
time = Czas
time-of = Czas (z { $limit })
right = Dobre
wrong = Złe
score = Wynik
hall-of-fame = Galeria sław
next-question = Następne pytanie
time-left = Pozostało

garden = Labirynt z żywopłotu
exit = Wyjście
direction-up = w górę
direction-right = w prawo
direction-down = w dół
direction-left = w lewo
walk = Idź { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
        [many] { $cells } pól
       *[other] { $cells } pola
    } { $direction }
advice-turn = Idź { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
        [many] { $cells } pól
       *[other] { $cells } pola
    } { $direction }, potem { $turn }.
advice-exit = Idź { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
        [many] { $cells } pól
       *[other] { $cells } pola
    } { $direction } do wyjścia.
trail = Ślad: { $direction }
surroundings = Kolumna { $column }, wiersz { $row }. Wolna droga: { $ways }.
list-of-ways = { $first }, { $second }

question-number = Pytanie { $number }
question-of = Pytanie { $number } z { $count }
seconds-left = { $seconds } s
verdict-right = Dobrze! Dostajesz podpowiedź.
verdict-late = Za późno
walk-on = Dalej

won = Wyjście znalezione!
won-line = Czas { $time }, wynik { $score }.
lost-time = Czas minął
lost-questions = Skończyły się pytania
review = Twoje pytania
show-map = Cały labirynt
hide-map = Wróć do ogrodu
map = Mapa labiryntu
map-walked = Twoja droga
map-shortest = Najkrótsza droga

## Faults in a user's files

limit-out-of-reach = równy { $limit } jest nieosiągalny: pytania kończą się po { $end }, a z nimi gra
questions-do-not-fit = równe { $questions } nie mieści się w limicie czasu { $limit }, w którym jest miejsce na { $asked }; aby padły wszystkie, ustaw `time_limit = { $needed }`
