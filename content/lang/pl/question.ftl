# Model-translated.

question-true = Prawda
question-false = Fałsz
question-type-answer = Wpisz odpowiedź
question-type-number = Wpisz liczbę
question-not-a-number = Wpisz samą liczbę, cyframi.
question-gap-not-a-number = W lukę { $number } wpisz samą liczbę, cyframi.
question-submit = Odpowiedz
question-pass = Nie wiem
question-turn = Odwróć
question-knew = Znam
question-missed = Jeszcze nie
question-gap = Luka { $number }
question-words = Słowa do luk: { $numbers }

question-how-several = Zaznacz wszystkie poprawne.
question-how-match = Wybierz po jednym z każdej strony, aby je połączyć, albo przeciągnij.
question-how-order = Ułóż je, przeciągając, albo podnieś jedno kliknięciem lub jego numerem. Potem naciśnij „Odpowiedz”.
question-how-carry = Przesuń klawiszami ↑ i ↓ i odłóż klawiszem Enter albo wybierz nowe miejsce.
question-how-gaps = Uzupełnij każdą lukę.
question-how-words = Uzupełnij każdą lukę: wybierz słowo albo je wpisz.
question-how-card = Pomyśl o odpowiedzi, a potem odwróć fiszkę.
question-how-back = Znasz to?
question-paused-timed = Każdy ruch jest zapisany. Jeśli teraz wyjdziesz, to pytanie na czas będzie uznane za chybione.
question-paused-about = Każdy ruch jest zapisany. Jeśli teraz wyjdziesz, to pytanie poczeka, ale odpowiedź zaczniesz od nowa.

question-joined = Połączono: { $left } i { $right }.
question-picked-up = Wybrano: { $item }. Przesuń strzałkami w górę i w dół.
question-moved = { $item }: miejsce { $place } z { $count }.
question-filled = Luka { $number }: { $word }

question-right = Dobrze!
question-wrong = Nie tym razem
question-given-title = Twoja odpowiedź
question-expected-title = Poprawna odpowiedź
question-given = Twoja odpowiedź: { $answer }
question-expected = Poprawna odpowiedź: { $answer }
question-no-answer = Brak odpowiedzi

question-picture = Obrazek do pytania
question-picture-called = Obrazek { $tag }
question-picture-missing = Brakuje obrazka, który należy do tego pytania.
question-enlarge = Powiększ obrazek
question-close-picture = Zamknij
question-formula-failed = Nie udało się złożyć wzoru, więc widać go tak, jak został zapisany.

pack-card-count = { $count ->
    [one] { $count } fiszka
    [few] { $count } fiszki
   *[other] { $count } fiszek
}
pack-picture-remedy = Aby uzupełnić brakujący obrazek, umieść go w { $folder } pod nazwą podaną wyżej. Jeśli plik powinien sam zawierać obrazki, wyeksportuj go ponownie razem z nimi.
pack-cards-left-out = { $size }. Fiszki pominięte, bo gra liczy punkty: { $count }
pack-others-left-out = { $size }. Pominięte, bo gra nie zadaje pytań tego rodzaju: { $count }
pack-only-cards = Same fiszki, które są pomijane, bo gra liczy punkty
pack-only-other-kinds = Tylko takie rodzaje pytań, których gra nie zadaje
question-only-cards = W wybranych quizach są same fiszki, a gra, która liczy punkty, je pomija. Wybierz inny quiz.
question-only-other-kinds = W wybranych quizach są tylko takie rodzaje pytań, których ta gra nie zadaje. Wybierz inny quiz.
