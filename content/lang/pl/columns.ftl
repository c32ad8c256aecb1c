# Model-translated.

columns-title = Jak odczytać { $name }
columns-change = Zmień sposób odczytu
columns-save = Zapisz
columns-saved = Teraz w pliku: { $what }.
columns-waiting = Plik { $name } czeka. Gdy tu skończysz, pojawi się pytanie, jak go odczytać.
columns-skip = Pomiń
columns-skip-all = Pomiń wszystkie ({ $count })

columns-doubt-two-readings = Można to odczytać na dwa sposoby; ten jest bardziej prawdopodobny. Sprawdź, czy zaznaczone odpowiedzi są poprawne.
columns-doubt-base = Odpowiedzi to numery, a nic nie wskazuje, od czego są liczone. Sprawdź, czy zaznaczone odpowiedzi są poprawne.
columns-doubt-base-too = Odpowiedzi są liczbami, a to, od ilu są liczone, też jest tylko przypuszczeniem.
columns-doubt-no-key = Nie ma pewności, gdzie są poprawne odpowiedzi. Wskaż nad każdą kolumną, co zawiera, i sprawdź pytania.
columns-doubt-outdated = Zapisany sposób odczytu nie pasuje już do pliku, więc to nowa propozycja. Sprawdź pytania.
columns-doubt-left-out = Z większości wierszy nie powstały pytania. Wskaż nad każdą kolumną, co zawiera, i sprawdź pytania.

columns-column = Kolumna { $name }
columns-column-headed = Kolumna { $name }: { $header }
columns-field = Pole { $name }
columns-part-question = Pytanie
columns-part-answer = Odpowiedź
columns-part-choice = Wariant
columns-part-wrong = Błędna
columns-part-explanation = Wyjaśnienie
columns-part-picture = Obraz
columns-part-automatic = Automat
columns-part-ignore = Pomiń
columns-about-question = Treść pytania
columns-about-answer = Poprawna odpowiedź, jej litera lub numer
columns-about-choice = Wśród nich jest poprawna odpowiedź
columns-about-wrong = Wariant, który nigdy nie jest poprawny
columns-about-explanation = Pokazywane po odpowiedzi
columns-about-picture = Nazwa pliku lub adres obrazu
columns-about-automatic = Typ, trudność, zaznaczenia i podobne
columns-about-ignore = W ogóle nieużywana

columns-keys = Odpowiedź podano jako
columns-keys-spoken = Odpowiedź podano jako: { $way }
columns-keys-text = Tekst
columns-keys-letter = Literę
columns-keys-from = Numer od { $first }
columns-header = Nagłówek
columns-header-none = Brak
columns-header-up = Nagłówek jest o wiersz wyżej
columns-header-down = Nagłówek jest o wiersz niżej
columns-header-here = Wiersz { $line } to nagłówek
columns-separator = Separator
columns-separator-comma = Przecinek
columns-separator-semicolon = Średnik
columns-separator-tab = Tabulator
columns-separator-bar = Kreska pionowa
columns-separator-auto = Automatycznie
columns-row = Wiersz { $line }
columns-row-header = Wiersz { $line }, nagłówek
columns-row-left-out = Wiersz { $line }, pominięty
columns-more-rows = { $count ->
    [one] … i jeszcze { $count } wiersz
    [few] … i jeszcze { $count } wiersze
   *[other] … i jeszcze { $count } wierszy
}
columns-page = Kolumny { $first }–{ $last } z { $total }
columns-previous = Wcześniejsze kolumny
columns-next = Dalsze kolumny
columns-group = Grupa { $number }
columns-sheet-previous = Poprzedni arkusz
columns-sheet-next = Następny arkusz
columns-sheet-used = Bierz stąd pytania
columns-sheet-unused = Stąd pytania nie są brane.
columns-sheet-guessed = Sposób odczytu jest niepewny.
columns-sheets-alike = { $count ->
    [one] Tak samo w { $count } podobnym arkuszu
    [few] Tak samo w { $count } podobnych arkuszach
   *[other] Tak samo w { $count } podobnych arkuszach
}

columns-left-out = { $count ->
    [one] { $count } wiersz pominięty
    [few] { $count } wiersze pominięte
   *[other] { $count } wierszy pominiętych
}
columns-so-far = W pierwszych wierszach: { $what }. Liczenie reszty…
columns-and-more = { $reason } (podobnych: { $count })
columns-need-question = Wskaż kolumnę z pytaniami.
columns-need-answer = Wskaż kolumnę z poprawnymi odpowiedziami. Jeśli jedna kolumna jest zawsze poprawna, oznacz ją jako „Odpowiedź”, a pozostałe warianty jako „Błędna”.
columns-need-filled-answer = Kolumna odpowiedzi jest pusta. Wskaż inną albo uzupełnij odpowiedzi i dodaj plik ponownie.
columns-need-fitting-answer = Odpowiedzi nie wskazują żadnego wariantu. Sprawdź kolumny; jeśli warianty to same błędne odpowiedzi, oznacz je jako „Błędna”.
columns-need-keys = Wskaż, czy odpowiedzi są liczone od 0, od 1, czy są treścią wariantów.
columns-need-header = Pod tym nagłówkiem nie ma pytań. Spróbuj innego wiersza.
columns-cause-base = Poprawne odpowiedzi to numery, które mogą być liczone od 0 lub od 1.
columns-cause-two-readings = Plik można odczytać na dwa sposoby.
columns-cause-no-key = Nic nie wskazuje, gdzie są pytania i poprawne odpowiedzi.
columns-cause-no-choices = Kolumna { $name } zdaje się wskazywać odpowiedzi do wyboru, ale ich nie znaleziono.
columns-cause-ambiguous = odpowiedź „{ $key }” może być wariantem albo jego numerem
content-cause-no-sheet = nie ma arkusza „{ $detail }”
