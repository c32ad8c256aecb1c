# Model-translated.

## A school computer

school = Komputer szkolny
school-no-pin = PIN nauczyciela blokuje uczniom dostęp do zawartości, wtyczek, eksportu i kopii zapasowych oraz zmienianie i usuwanie profili.
school-has-pin = PIN jest ustawiony. Chroni zawartość, wtyczki, eksport, kopie zapasowe i profile, ale nie pliki na dysku.
school-hidden = Ukryte: { $games }
content-for-all = Dla wszystkich użytkowników komputera

## The PIN

pin-title = PIN nauczyciela
pin-about-drop = Wpisz PIN, aby dodać „{ $name }” do tego komputera.
pin-about-drops = Wpisz PIN, aby dodać do tego komputera te elementy ({ $count }): { $names }
pin-list-grew = Upuszczono kolejne pliki. Sprawdź listę i wpisz PIN od nowa.
pin-for-content = Wpisz PIN, aby otworzyć Zawartość, gdzie można czytać i zmieniać odpowiedzi.
pin-for-quiz = Wpisz PIN, aby edytować quiz.
pin-for-quiz-export = Wpisz PIN, aby wyeksportować quiz wraz z odpowiedziami.
pin-for-pictures = Wpisz PIN, aby edytować kategorię obrazków.
pin-for-replace = Wpisz PIN, aby zastąpić to, co jest na tym komputerze, zawartością „{ $name }”.
pin-for-plugins = Wpisz PIN, aby otworzyć Wtyczki, gdzie instaluje się i usuwa gry.
pin-for-back-up = Wpisz PIN, aby utworzyć kopię zapasową wszystkich profili, wyników i zawartości.
pin-for-restore = Wpisz PIN, aby przywrócić kopię zapasową w miejsce wszystkich profili, wyników i zawartości.
pin-for-profile = Wpisz PIN, aby zmienić profil „{ $name }”.
pin-for-profile-removal = Wpisz PIN, aby usunąć profil „{ $name }”.
pin-for-results = Wpisz PIN, aby wyeksportować wyniki.
pin-for-change = Wpisz obecny PIN, aby go zmienić.
pin-for-removal = Wpisz PIN, aby usunąć go z tego komputera.
pin-for-hiding = Wpisz PIN, aby ukryć gry albo znów je pokazać.
pin-lapsed = Ten ekran został otwarty bez opieki, więc go zablokowano. Wpisz PIN, aby wrócić, albo anuluj, aby go zamknąć.
pin-unsaved = Są tu niezapisane zmiany, więc ekran pozostaje otwarty. Wpisz PIN, aby do nich wrócić.
pin-field = PIN
pin-unlock = Odblokuj
pin-wrong = To nie jest właściwy PIN.
pin-wait = Za dużo błędnych prób. Spróbuj ponownie za { $minutes } min.
pin-damaged = Plik { $file } jest uszkodzony. Usuń go i ustaw PIN od nowa.
pin-for-all = Administrator ustawił PIN dla wszystkich użytkowników tego komputera. Tutaj nie można go zmienić.
pin-set = Ustaw PIN
pin-change = Zmień PIN
pin-remove = Usuń PIN
pin-remove-title = Usunąć PIN?
pin-remove-about = Każdy przy tym komputerze będzie mógł czytać odpowiedzi, instalować gry, usuwać profile i przywracać kopie zapasowe.
pin-new-about = Użyj co najmniej { $least } cyfr lub liter. Zapomniany PIN można skasować tylko przez usunięcie pliku „pin” z folderu danych Parlour.
pin-new = Nowy PIN
pin-again = Ten sam jeszcze raz
pin-differs = Wpisane PIN-y się różnią. Wpisz oba od nowa.
pin-unfit = PIN ma od { $least } do { $most } znaków.
pin-saved = PIN został ustawiony.
pin-removed = PIN został usunięty.
cause-reserved = gdy ustawiony jest PIN, niczego nie zapisuje się wśród plików programu Parlour; wybierz inny folder
cause-not-replaceable = gdy ustawiony jest PIN, zapisana gra może zastąpić tylko inną zapisaną grę

## Hidden games

hide-games = Ukryj gry
hide-games-about = Zaznacz gry do ukrycia. Znikną z ekranu głównego i nie będzie można ich uruchomić; wyniki i zapisane gry zostaną.
hide-games-for-all = Ukryta przez administratora
cause-hidden = gra „{ $game }” jest ukryta na tym komputerze
game-hidden = Ta gra jest ukryta na tym komputerze i nie można jej uruchomić.
challenge-hidden-game = Ten kod dotyczy gry ukrytej na tym komputerze.

## Packs that a code or a saved game needs

packs-missing = { $count ->
    [1] Na tym komputerze nie ma quizu „{ $names }”. Dodaj go, aby zagrać tę samą partię, albo wybierz inny poniżej.
   *[other] Na tym komputerze nie ma tych quizów: { $names }. Dodaj je, aby zagrać tę samą partię, albo wybierz inne poniżej.
}
packs-missing-and-others = Na tym komputerze nie ma wszystkich quizów z tego kodu. Brakuje: { $names }, a może też innych. Dodaj je albo wybierz inne poniżej.
packs-missing-unnamed = Na tym komputerze nie znaleziono quizu, którego wymaga ten kod. Poproś autora kodu o jego quizy albo wybierz inne poniżej.
packs-undecided = Na tym komputerze jest za dużo quizów, by ustalić, o które chodzi w tym kodzie i czy któregoś brakuje. Zapytaj autora kodu i wybierz je poniżej.
packs-none-chosen = Najpierw wybierz quiz.
