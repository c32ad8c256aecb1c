# Model-translated.

## Each profile's text and voice

legibility = Czytanie
legibility-about = To ustawienia profilu { $name }. Każdy profil ma własne.
text-size-percent = { $percent }%
text-size-now = Rozmiar tekstu: { $percent }%
text-size-keys = { CTRL() } oraz + lub − zmienia go na każdym ekranie, a { CTRL() }+0 przywraca zwykły.
legibility-high-contrast = Wysoki kontrast
legibility-wide-spacing = Większe odstępy między literami i wierszami
legibility-read-aloud = Czytaj na głos każde nowe pytanie
legibility-voice-about = W grze przycisk z głośnikiem lub { CTRL() }+R czyta pytanie na głos.
legibility-no-voice = Nie można czytać pytań na głos, bo na tym komputerze nie znaleziono syntezatora mowy.
legibility-no-voice-linux = Nie można czytać pytań na głos, bo ten komputer nie ma syntezatora mowy. Zainstaluj espeak-ng lub speech-dispatcher i uruchom Parlour ponownie.

## Reading a question aloud

speak = Przeczytaj pytanie na głos
speak-stop = Przerwij czytanie
speak-failed = Syntezator mowy nie zadziałał. Sprawdź ustawienia dźwięku i mowy na komputerze.

## Only spoken

spoken-picture = Obrazek.
spoken-picture-of = Obrazek: { $description }.
spoken-gap = luka
spoken-partners = Dopasuj do nich:
spoken-words = Słowa do wyboru:
spoken-plus = plus
spoken-minus = minus
spoken-times = razy
spoken-divided = podzielić przez
spoken-equals = równa się
spoken-power = do potęgi
spoken-root = pierwiastek z
spoken-less = jest mniejsze od
spoken-greater = jest większe od
spoken-at-most = jest mniejsze lub równe
spoken-at-least = jest większe lub równe
spoken-unequal = jest różne od
spoken-plus-minus = plus minus
spoken-open-bracket = otwórz nawias
spoken-close-bracket = zamknij nawias
