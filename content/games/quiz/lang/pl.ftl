# Model-translated.

title = Quiz
tagline = Rozwiąż test, powtórz błędy albo graj w drużynach.
rules =
    Test zadaje każde pytanie raz i kończy się wynikiem oraz przeglądem. Liczy się tylko w pełni poprawna odpowiedź. Jeśli ocena jest na końcu, do chwili oddania można wrócić i zmienić każdą odpowiedź.

    Powtórka pamięta twoje odpowiedzi ze wszystkich gier. Najpierw pyta o błędy, potem o to, co wkrótce zapomnisz, a na końcu o nowe. Tu są też fiszki.

    Na projektorze drużyny odpowiadają na głos lub na kartkach. Nauczyciel odsłania odpowiedź i daje punkt każdej drużynie, która ją znała.

option-mode = Tryb
mode-test = Test
mode-test-about = Każde pytanie raz, na wynik.
mode-practice = Powtórka
mode-practice-about = Najpierw błędy, potem zaległe.
mode-projector = Projektor
mode-projector-about = Drużyny przy jednym dużym ekranie.
option-count = Pytania
count-all = Wszystkie
option-order = Kolejność
order-shuffled = Losowa
order-fixed = Jak w zestawie
option-feedback = Ocena
feedback-at-once = Po każdej odpowiedzi
feedback-at-once-about = Odpowiedzi nie można zmienić.
feedback-at-end = Na końcu
feedback-at-end-about = Można wracać aż do oddania.
option-minutes = Limit czasu w minutach
minutes-none = Brak
option-teams = Drużyny
no-questions = Wybrane zestawy nie mają pytań, które można zadać. Wybierz inny.
only-cards = Wybrane zestawy mają tylko fiszki, których test nie oceni. Wybierz „Powtórka”.
damaged = Zapisana gra jest uszkodzona.

control-digits = Wybierz odpowiedź; na projektorze daj punkt tej drużynie
control-enter = Zatwierdź wpisaną odpowiedź lub idź dalej
control-page-down = Następne pytanie; na projektorze odpowiedź, a potem kolejne drużyny
control-page-up = Wstecz; na projektorze punkt dla zaznaczonej drużyny

right = Dobrze
answered = Odpowiedzi
time = Czas
time-left = Pozostało
score = Wynik
question-of = Pytanie { $number } z { $count }
question-number = Pytanie { $number }
next = Dalej
previous = Wstecz
finish = Zakończ
standing-answer = Twoja odpowiedź: { $answer }
standing-pictures = To pytanie ma już odpowiedź.
passed = To pytanie pominięto.
overview = Wszystkie pytania
overview-title = Gotowe do oddania?
overview-complete = Każde pytanie ma odpowiedź. Wybierz któreś, by ją zmienić.
overview-unconfirmed = Pytania, przy których nie naciśnięto „Odpowiedz”: { $count }. To, co tam wpisano, i tak się liczy.
overview-open = Pytania bez odpowiedzi: { $count }. Wybierz któreś, by do niego wrócić.
hand-in = Oddaj
mark-open = bez odpowiedzi
mark-answered = z odpowiedzią
mark-right = dobrze
mark-wrong = źle
review = Przegląd
review-about = Wybierz pytanie, by zobaczyć odpowiedź.
back-to-score = Wróć do wyniku
end-score = Dobrze: { $right } z { $count }
end-sealed = Test zakończony.
end-out-of-time = Czas minął.
end-practised = Następnym razem błędy będą pierwsze.
end-practised-all = Każde wróci, gdy przyjdzie na nie pora.

reveal = Pokaż odpowiedź
give-points = Numer drużyny daje jej punkt. Pilotem: Page Up dla zaznaczonej, Page Down do następnej.
scores = Punkty
scores-after = Punkty po { $number } z { $count }
to-podium = Na podium
standing = { $place }. { $team }
points = { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[other] { $count } punktów
    }
end-team = Wygrywają { $team }!
end-tie = Pierwsze miejsce ex aequo!
team-fox = Lisy
team-owl = Sowy
team-frog = Żaby
team-penguin = Pingwiny
team-lion = Lwy
team-pig = Świnki
team-koala = Koale
team-bear = Misie
