# Model-translated.

content-title = Zawartość
content-add-folder = Dodaj folder
content-open-folder = Otwórz folder
content-remove = Usuń
content-download = Pobierz obrazy
content-page = { $first }–{ $last } z { $total }
content-quizzes = Quizy
content-pictures = Obrazy
content-faults = Inne problemy
content-faults-about = W tych twoich tabelach, skryptach i tłumaczeniach są błędy. Do czasu ich poprawienia używane są wartości wbudowane.
content-loose-pictures = Moje obrazy
content-drop-hint = Upuść quizy, zdjęcia, folder lub zip w dowolnym miejscu tego okna.
content-empty-category = Nie ma tu jeszcze obrazów. Włóż kilka do folderu tej kategorii.
content-yours = Twoje
content-bundled = W zestawie z Parlour
content-endless = Pytania bez końca
content-samples = Te pytania tworzy skrypt. Oto kilka z nich.
content-unusable = Nie da się zagrać
content-question-count = { $count ->
    [one] { $count } pytanie
    [few] { $count } pytania
   *[other] { $count } pytań
}
content-picture-count = { $count ->
    [one] { $count } obraz
    [few] { $count } obrazy
   *[other] { $count } obrazów
}
content-file-count = { $count ->
    [one] { $count } plik
    [few] { $count } pliki
   *[other] { $count } plików
}
content-problem-count = { $count ->
    [one] { $count } problem
    [few] { $count } problemy
   *[other] { $count } problemów
}
content-more = … i jeszcze { $count }
content-show-all = Pokaż wszystkie
content-downloadable = { $count ->
    [one] Z internetu można pobrać jeszcze { $count } obraz.
    [few] Z internetu można pobrać jeszcze { $count } obrazy.
   *[other] Z internetu można pobrać jeszcze { $count } obrazów.
}
content-at-line = Wiersz { $line }: { $reason }
content-in-file = { $file }: { $reason }
content-and = { $first }, { $second }
content-adding = Dodawanie: { $name }…
content-downloading = Pobieranie obrazów…
content-added = Dodano: { $what }.
content-added-partly = Dodano: { $what }. Pominięto: { $count }.
content-added-with-web = { $added } Obrazy w internecie: { $count }. Możesz je pobrać na ekranie Zawartość.
content-refused = Nie dodano { $name }: { $reason }
content-downloaded = Pobrano: { $count } z { $total }.
content-removed = Usunięto: { $name }.
content-remove-title = Usunąć { $name }?
content-remove-body = Z twojego folderu zawartości zniknie: { $files }. Zapisane gry i wszystko, co jest w zestawie z Parlour, zostaną.
content-replace = Zastąp
content-keep-both = Zachowaj oba
content-no-questions = W wybranych quizach nie ma pytań.
content-needs-newer = Ta gra wymaga nowszej wersji Parlour.
content-add = Dodaj
content-add-title = Dodaj quiz, obraz, folder lub zip
content-left-out = Te elementy pominięto przy ostatnim dodawaniu lub pobieraniu.
content-folder-unopened = Nie udało się otworzyć folderu ({ $reason }). Znajduje się w { $folder }
content-no-picture = W kategorii „{ $category }” nie ma takiego obrazu.
content-download-failed = { $summary } { $reason }
content-conflict = { $more ->
    [0] Masz już inny plik „{ $name }”. Zastąpić go?
   *[other] Masz już inny plik „{ $name }” i jeszcze { $more }. Zastąpić je?
}

## What is wrong with a file or a question

content-cause-other = { $detail }
content-cause-unreadable = nie można odczytać: { $detail }
content-cause-unwritable = nie można zapisać: { $detail }
content-cause-not-a-file = to nie jest zwykły plik
content-cause-empty-file = plik jest pusty
content-cause-too-large = plik jest za duży: limit to { $detail } MB
content-cause-too-deep = zbyt głębokie zagnieżdżenie: limit poziomów to { $detail }
content-cause-too-many = za dużo elementów: limit to { $detail }
content-cause-too-long = tekst jest za długi: limit to { $detail } znaków
content-cause-entities = deklaracje encji XML są odrzucane, bo mogą rozwijać się bez końca
content-cause-outside = „{ $detail }” wskazuje poza swój folder
content-cause-linked = rysunek odwołuje się do zewnętrznego pliku „{ $detail }”: osadź ten obraz w rysunku
content-cause-expands = archiwum po rozpakowaniu jest za duże: limit dla jego rozmiaru to { $detail } MB
content-cause-damaged = plik jest uszkodzony lub niepełny: { $detail }
content-cause-syntax = błąd w zapisie: { $detail }
content-cause-newer = wersja { $detail } wymaga nowszego wydania programu Parlour
content-cause-guessed = odczytano jako { $detail }; jeśli litery wyglądają źle, zapisz plik jako UTF-8
content-cause-unknown-key = nieznany klucz „{ $detail }”
content-cause-misspelt = nieznany klucz { $detail }
content-cause-missing-key = brakuje „{ $detail }”
content-cause-wrong-type = „{ $detail }” ma niewłaściwy rodzaj wartości
content-cause-not-a-quiz = nie rozpoznano żadnych pytań: Parlour czyta arkusze, dokumenty Worda i tekstowe, JSON, YAML i TOML oraz eksporty z Moodle, Anki, Quizlet, QTI i H5P
content-cause-no-header = nic nie wskazuje, w której kolumnie są poprawne odpowiedzi: dodaj nagłówek, np. „Pytanie, Poprawna odpowiedź, Błędna 1, Błędna 2”, albo podaj, co jest gdzie, np. „parlour content add FILE --columns prompt=A,answer=B,wrong=C:D”
content-cause-no-fields = nie znaleziono pytań z poprawnymi odpowiedziami: jeśli tu są, podaj ich pola, np. --columns prompt=text,choices=options,answer=key
content-cause-no-choices = kolumna { $detail } zdaje się wskazywać odpowiedzi do wyboru, ale ich nie znaleziono: podaj, gdzie są, np. --columns choices=C:F
content-cause-save-as = takiego pliku ({ $detail }) nie można odczytać: zapisz arkusz jako XLSX lub CSV
content-cause-no-questions = w pliku nie ma pytań
content-cause-kind = pytań typu „{ $detail }” nie można zadać
content-cause-unknown-kind = „{ $detail }” nie jest rodzajem pytania: wpisz choice, true-false, typed, several, number, match, order, gaps lub card
content-cause-unfit = „{ $detail }” nie pasuje do pozostałych kluczy tego pytania
content-cause-not-a-pair = każda para musi mieć dwie strony, a „{ $detail }” ich nie ma
content-cause-essay = pytanie otwarte nie ma odpowiedzi, którą można sprawdzić
content-cause-description = to tekst bez odpowiedzi, a nie pytanie
content-cause-braces = pytanie wymaga dokładnie jednej pary nawiasów klamrowych; każdy inny poprzedź ukośnikiem wstecznym
content-cause-no-prompt = pytanie nie ma treści
content-cause-no-key = nie zaznaczono poprawnej odpowiedzi
content-cause-bad-key = odpowiedzi „{ $detail }” nie ma wśród opcji
content-cause-ambiguous-key = odpowiedź „{ $detail }” może być opcją albo jej numerem: podaj literę opcji
content-cause-choice-count = pytanie musi mieć od 2 do 8 opcji, a to ma ich { $detail }
content-cause-empty-choice = jedna z opcji nie ma treści
content-cause-extra-cells = wiersz ma więcej komórek, niż tabela ma kolumn: tekst z separatorem ujmij w cudzysłów
content-cause-stray = ten wiersz nie należy do żadnego pytania
content-cause-missing = brakuje pliku „{ $detail }”
content-cause-media = pytanie jest zadawane bez obrazu lub dźwięku „{ $detail }”
content-cause-not-a-picture = to nie jest obraz w znanym formacie (JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, SVG)
content-cause-variant = ta odmiana formatu { $detail } nie jest obsługiwana: zapisz ją jako JPEG lub PNG
content-cause-avif = obrazy AVIF nie są obsługiwane: zapisz go jako JPEG lub PNG
content-cause-too-many-pixels = obraz jest za duży ({ $detail }): limit to 128 megapikseli
content-cause-bad-address = „{ $detail }” nie jest adresem http ani https
content-cause-not-content = to nie jest ani quiz, ani obraz
content-cause-aside = uznano za notatkę o folderze: jeśli to quiz, dodaj go osobno
content-cause-nothing-usable = nie ma tu quizu, obrazu ani zawartości gry
content-cause-download = pobieranie nie powiodło się: { $detail }
content-cause-busy = serwer jest zajęty: spróbuj ponownie za { $detail } min
content-cause-cancelled = anulowano
content-cause-counts-from = poprawne odpowiedzi to numery, które mogą być liczone od 0 lub od 1: wskaż to przez --columns first=0 albo --columns first=1
content-cause-two-readings = plik można odczytać na dwa sposoby; wybierz jeden poleceniem „parlour content add PLIK --columns”: { $detail }
content-cause-no-column = nie ma kolumny ani pola „{ $detail }”
content-cause-bad-columns = „{ $detail }” nie mówi, jak czytać arkusz: napisz to jak prompt=C,choices=D:F,answer=B,first=0
content-cause-sheet-unused = z arkusza „{ $detail }” nie wzięto żadnych pytań
content-cause-locked = plik jest chroniony hasłem: zapisz kopię bez hasła
content-cause-save-as-word = plików { $detail } nie da się odczytać: zapisz dokument jako Word (.docx) lub zwykły tekst
content-cause-item-count = dopasowanie lub porządkowanie wymaga od 2 do 20 elementów, a tu jest ich { $detail }
content-cause-gap-count = w tekście potrzeba po jednym ___ na każdą z odpowiedzi ({ $detail }), najwyżej 20
content-cause-not-a-number = „{ $detail }” nie jest liczbą
content-cause-repeated = „{ $detail }” występuje dwa razy, z różnymi odpowiedziami
content-cause-keys-disagree = poprawną odpowiedź oznaczono na dwa sprzeczne sposoby
content-cause-unclear = nie da się rozróżnić jego części w pobliżu „{ $detail }”: zapisz je tak jak pozostałe pytania, każdą odpowiedź w osobnym wierszu
content-cause-partly-read = „{ $detail }” pominięto w pytaniu
content-cause-web-picture = obrazek jest w sieci, pod „{ $detail }”: pytanie będzie bez niego, dopóki nie pobierzesz obrazków zestawu
content-cause-old-equation = zawiera równanie w starym formacie Edytora równań lub MathType: przekonwertuj równania w Wordzie
content-cause-no-names = nie widać, w której kolumnie są uczniowie: nazwij ją „Uczeń” albo dwie kolumny „Imię” i „Nazwisko”
content-cause-gave-up = plik jest uszkodzony tak, że jego odczyt się przerwał
