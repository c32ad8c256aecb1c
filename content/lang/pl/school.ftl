# Model-translated.

## A school computer

school = Komputer szkolny
school-no-pin = PIN nauczyciela blokuje uczniom dostęp do zawartości, wtyczek, eksportu i kopii zapasowych oraz zmienianie i usuwanie profili.
school-has-pin = PIN jest ustawiony. Chroni zawartość, wtyczki, eksport, kopie zapasowe i profile, ale nie pliki na dysku.
school-hidden = Ukryte: { $games }
content-for-all = Dla wszystkich użytkowników komputera

## The PIN

pin-title = PIN nauczyciela
pin-about = To może zrobić tylko nauczyciel. Wpisz PIN, aby przejść dalej.
pin-about-drop = Wpisz PIN, aby dodać „{ $name }” do tego komputera.
pin-lapsed = Ten ekran został otwarty bez opieki, więc go zablokowano. Wpisz PIN, aby wrócić, albo anuluj, aby go zamknąć.
pin-field = PIN
pin-unlock = Odblokuj
pin-wrong = To nie jest właściwy PIN.
pin-wait = Za dużo błędnych prób. Spróbuj ponownie za { $minutes } min.
pin-damaged = Plik { $file } jest uszkodzony. Usuń go i ustaw PIN od nowa.
pin-for-all = Administrator ustawił PIN dla wszystkich użytkowników tego komputera. Tutaj nie można go zmienić.
pin-set = Ustaw PIN
pin-change = Zmień PIN
pin-remove = Usuń PIN
pin-new-about = Użyj co najmniej { $least } cyfr lub liter. Zapomniany PIN można skasować tylko przez usunięcie pliku „pin” z folderu danych Parlour.
pin-new = Nowy PIN
pin-again = Ten sam jeszcze raz
pin-differs = Wpisane PIN-y się różnią. Wpisz oba od nowa.
pin-unfit = PIN ma od { $least } do { $most } znaków.
pin-saved = PIN został ustawiony.
pin-removed = PIN został usunięty.
cause-not-replaceable = gdy ustawiony jest PIN, zapisana gra może zastąpić tylko inną zapisaną grę

## Hidden games

hide-games = Ukryj gry
hide-games-about = Zaznacz gry do ukrycia. Znikną z ekranu głównego i nie będzie można ich uruchomić; wyniki i zapisane gry zostaną.
hide-games-for-all = Ukryta przez administratora
cause-hidden = gra „{ $game }” jest ukryta na tym komputerze
challenge-hidden-game = Ten kod dotyczy gry ukrytej na tym komputerze.

## Packs that a code or a saved game needs

packs-missing = { $count ->
    [1] Na tym komputerze nie ma quizu „{ $names }”. Dodaj go, aby zagrać tę samą partię, albo wybierz inny poniżej.
   *[other] Na tym komputerze nie ma tych quizów: { $names }. Dodaj je, aby zagrać tę samą partię, albo wybierz inne poniżej.
}
packs-missing-and-others = Na tym komputerze nie ma wszystkich quizów z tego kodu. Brakuje: { $names }, a może też innych. Dodaj je albo wybierz inne poniżej.
packs-missing-unnamed = Na tym komputerze nie znaleziono quizu, którego wymaga ten kod. Poproś autora kodu o jego quizy albo wybierz inne poniżej.
packs-none-chosen = Najpierw wybierz quiz.
