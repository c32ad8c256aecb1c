# Model-translated.

## Where and what

fault-key-is = `{ $key }` { $cause }
fault-at-key = `{ $key }`: { $cause }
fault-and = { $list } i { $next }

## Kinds of value, in the nominative

fault-kind-nothing = pusta wartość
fault-kind-flag = `true` lub `false`
fault-kind-whole = liczba całkowita
fault-kind-number = liczba
fault-kind-text = tekst
fault-kind-character = jeden znak
fault-kind-list = lista
fault-kind-keys = grupa kluczy
fault-kind-function = funkcja
fault-kind-other = wartość innego rodzaju
fault-given-text = tekst („{ $text }”)

## Tables: these follow a key's name

fault-out-of-range = musi wynosić od { $least } do { $most }, a nie { $value }
fault-unknown-key = nie jest kluczem tej tabeli; sprawdź pisownię
fault-outside-levels = musi stać pod nagłówkiem poziomu, takim jak `[easy]`
fault-must-be = musi wynosić { $value }

## Values

fault-mismatch = tu musi być { $wanted }, a nie { $given }
fault-unwanted = tu nie pasuje { $given }
fault-unfit = ta wartość tu nie pasuje
fault-missing = brakuje `{ $key }`
fault-none-of = `{ $name }` nie należy do dozwolonych: { $known }
fault-length = liczba pozycji musi wynosić { $wanted }, a nie { $given }
fault-negative = liczba nie może być ujemna, a wynosi { $number }
fault-too-large = liczba { $number } jest za duża
fault-too-small = liczba { $number } jest za mała
fault-number-too-large = któraś liczba jest za duża
fault-no-colour = `{ $name }` nie jest kolorem; zapisz go tak: `"#ab4526"`
fault-text-needed = tu musi być tekst albo po jednym dla każdego języka
fault-name-needed = tu musi być nazwa w cudzysłowie
fault-newer = wersja { $version } wymaga nowszego programu Parlour

## How a file is written

fault-curly-quotes = ujmij tekst w proste cudzysłowy (")
fault-no-break-space = jest tu twarda spacja; wpisz spacje od nowa
fault-decimal-comma = zapisz liczbę z kropką i bez przecinka, na przykład 1.5
fault-unquoted = ujmij tekst w cudzysłów ("), a `true` i `false` pisz małymi literami
fault-open-quote = tekstowi brakuje zamykającego cudzysłowu
fault-open-bracket = nawias został otwarty, ale nie zamknięty
fault-backslash = ukośnik wsteczny w tekście pisz podwójnie
fault-comma = brakuje przecinka albo jest o jeden za dużo
fault-bad-number = liczbę zapisz samymi cyframi, jak 12 lub 0.5, a tekst w cudzysłowie
fault-twice = ten klucz lub nagłówek występuje w pliku dwa razy
fault-no-value = po znaku = niczego nie ma
fault-not-a-key = wiersz musi mieć klucz, = i wartość; klucz ze spacjami lub polskimi znakami ujmij w cudzysłów
fault-too-deep = zbyt wiele nawiasów stoi jeden w drugim
fault-mistyped = poszukaj tu brakującego lub zbędnego cudzysłowu, nawiasu albo przecinka
fault-yaml-tab = rób wcięcia spacjami, a nie tabulatorem
fault-yaml-layout = wetnij wiersz tak jak sąsiednie, a tekst z dwukropkiem lub zaczynający się od symbolu ujmij w cudzysłów
fault-tag-not-closed = po <{ $name }> nie ma </{ $name }>
fault-tag-not-opened = przed </{ $name }> nie ma <{ $name }>
fault-bad-tag = któryś znacznik jest tu źle zapisany lub nie ma pary; w tekście pisz `&lt;` zamiast <
fault-svg-twice = znacznik ma `{ $name }` dwa razy
fault-svg-unquoted = ujmij każdą wartość w znaczniku w prosty cudzysłów (")
fault-svg-ampersand = pisz `&amp;` zamiast &, a inne znaki wprost
fault-svg-prefix = `{ $prefix }:` wymaga `xmlns:{ $prefix }` w znaczniku <svg>
fault-svg-root = pierwszym znacznikiem musi być `{ $tag }`
fault-svg-size = rysunek musi mieć `width` i `height` większe od 0
fault-svg-too-complex = rysunek ma za dużo części lub są one zbyt głęboko zagnieżdżone
fault-ends-too-soon = kończy się przed zamknięciem nawiasów
fault-get-again = skopiuj go, pobierz lub wyeksportuj ponownie
fault-no-part = brakuje { $name }
fault-no-anki-table = kolekcja nie ma tabeli `{ $name }`
fault-no-note-type = brakuje typu notatki
fault-no-sheet = brakuje arkusza
fault-no-cell-text = brakuje tekstu komórki
fault-no-pixels = nie ma pikseli
fault-cut-part = jedna z jego części jest ucięta
fault-cut-record = jeden z rekordów jest ucięty
fault-cut-sheet = kończy się w środku arkusza
fault-cut-picture = kończy się w środku obrazu
fault-overlong-entry = jedna z pozycji jest po rozpakowaniu większa, niż podano
fault-picture-altered = jeden z obrazów w nim został zmieniony
fault-misnamed = gra nie ma pliku o tej nazwie; czy chodziło o „{ $meant }”?
fault-no-game = nie zainstalowano gry o nazwie „{ $game }”
fault-game-died = gra zatrzymała się: { $cause }
fault-no-such-table = gra nie ma tabeli o tej nazwie

## Translations

fault-message-layout = komunikat musi mieć nazwę bez polskich znaków, = i tekst; kolejne wiersze zacznij od wcięcia
fault-message-default = dokładnie jedna z form komunikatu musi mieć przed sobą gwiazdkę, jak w `*[other]`
fault-message-braces = nawiasy klamrowe muszą tworzyć pary i zawierać nazwę, taką jak `$count`
fault-message-too-deep = komunikat ma ponad { $limit } nawiasów

## Scripts

fault-script-ends = skrypt kończy się za wcześnie; czy któryś nawias nie jest zamknięty?
fault-script-missing-sign = tutaj lub tuż wcześniej brakuje `{ $sign }`
fault-script-stray-sign = `{ $sign }` nie może tu stać
fault-script-twice = `{ $name }` podano dwa razy
fault-script-name-needed = tu musi być nazwa
fault-script-needs = skrypt musi mieć funkcję `fn { $name }(args)`
fault-no-usual-function = nie ma żadnej z funkcji własnego skryptu gry: { $names }
fault-script-unknown-name = nic tu nie nazywa się `{ $name }`; sprawdź pisownię
fault-script-no-key = nie ma tu klucza `{ $key }`
fault-script-misspelt-key = nie ma tu klucza `{ $key }`; czy chodziło o `{ $meant }`?
fault-script-hint = { $cause } (zobacz też wiersz { $line }: { $hint })
fault-script-no-function = nie ma funkcji `{ $name }`
fault-script-function-misused = nie ma funkcji `{ $name }` dla takich wartości: { $kinds }
fault-script-sign-misused = `{ $name }` nie działa na takich wartościach: { $kinds }
fault-script-list-needed = tu musi być lista
fault-script-no-item = nie ma pozycji { $index }: długość wynosi { $length }, a liczy się od 0
fault-script-constant = `{ $name }` nie można zmieniać
fault-script-zero = liczba jest dzielona przez zero
fault-script-no-result = tego działania nie da się obliczyć
fault-script-misused = tego kroku nie da się wykonać
fault-script-thrown = skrypt zatrzymał się z komunikatem „{ $words }”
fault-script-rand = w `{ $call }` pierwsza liczba jest większa
fault-script-pick = funkcja `pick` dostała pustą listę
fault-script-sleep = skrypt nie może używać `sleep`
fault-script-import = skrypt nie może używać `import`
fault-script-endless = skrypt nie zakończył się po { $limit } krokach; czy któraś pętla nie ma końca?
fault-script-memory = skrypt zajął ponad { $limit } MB pamięci
fault-script-too-long = skrypt zajął za dużo pamięci: tekst lub lista ma zbyt dużą długość
fault-script-too-deep = funkcje skryptu wywołują się nawzajem zbyt głęboko
fault-returned = funkcja `{ $function }` zwróciła wartość złego rodzaju: { $cause }
fault-script-nested = skrypt zwrócił coś zbyt głęboko zagnieżdżonego
fault-script-not-finite = skrypt zwrócił liczbę, która nie jest skończona; czy coś jest dzielone przez zero?
fault-script-not-data = wynikiem skryptu jest { $kind }, a nie zwykłe dane

## Kinds of question that cannot be asked

fault-unasked-adaptive = adaptacyjne
fault-unasked-audio = dźwiękowe
fault-unasked-calculated = obliczeniowe
fault-unasked-composite = złożone
fault-unasked-hotspot = miejsce na obrazie
fault-unasked-nested-ordering = zagnieżdżone porządkowanie
fault-unasked-open-range = przedział otwarty
fault-unasked-pattern = wyrażenie regularne

## Files and downloads: the end of a sentence

fault-not-found = plik lub jego folder nie istnieje
fault-not-allowed = nie masz do tego uprawnień
fault-read-only = dysk jest tylko do odczytu
fault-disk-full = dysk jest pełny
fault-file-too-large = plik jest za duży dla tego dysku
fault-exists = jest tam już coś o tej nazwie
fault-is-a-folder = to folder, a nie plik
fault-not-a-folder = w miejscu potrzebnego folderu jest plik
fault-bad-name = nazwa jest za długa lub ma niedozwolone znaki
fault-busy = używa go inny program
fault-no-memory = brakuje pamięci
fault-bad-data = dane są uszkodzone lub niepełne
fault-system-code = system odmówił, podając kod { $code }
fault-system-words = system podaje: „{ $words }”
fault-not-watched = system nie pozwala śledzić zmian
fault-timed-out = odpowiedź nie nadeszła na czas
fault-unreachable = serwer jest nieosiągalny; sprawdź połączenie
fault-server-refused = serwer odpowiedział kodem { $code }
fault-server-garbled = odpowiedź serwera jest niezrozumiała
fault-bad-address = adres jest błędnie zapisany
fault-proxy-refused = serwer proxy tej sieci odrzucił połączenie
fault-insecure = nie udało się nawiązać bezpiecznego połączenia; sprawdź datę w komputerze
fault-reader-slow = trwało to ponad { $seconds } sekund
fault-reader-memory = wymaga zbyt wiele pamięci
fault-reader-crashed = coś w nim przerwało odczyt
fault-reader-died = odczyt został przerwany: { $cause }

## Why a game cannot go on

fault-damaged-save = Zapisana gra jest uszkodzona.
fault-newer-save = Ten zapis wymaga nowszej wersji gry.
fault-older-save = Ta wersja gry nie odczytuje zapisów w wersji { $version }.
fault-no-table = Brakuje tabeli { $name }.toml albo nie ma w niej tego poziomu.
fault-no-script = Brakuje skryptu { $name }.
fault-no-picture = Brakuje obrazu.
fault-no-pictures = W tej kategorii nie ma obrazów.
fault-misunderstood = Gra i Parlour nie mogą się porozumieć.

## How a game ended: these finish crash-other, plugin-refused-died and fault-reader-died

fault-died-panic = błąd wewnętrzny „{ $message }”
fault-died-signal = awaria z kodem { $signal }
fault-died-stack = zbyt wiele zagnieżdżonych wywołań
fault-died-timeout = brak odpowiedzi
fault-died-memory = zabrakło pamięci
fault-died-garbled = nadeszła wiadomość, której nie da się odczytać
fault-died-oversized = nadeszła wiadomość większa niż dozwolone { $limit } MB
fault-died-exit = zakończenie z kodem { $status }
fault-died-unstarted = uruchomienie nie powiodło się: { $cause }
fault-died-unloaded = wczytanie nie powiodło się ({ $reason })

## Scenes

fault-scene-too-large = scena ma ponad { $limit } elementów
fault-scene-too-deep = scena ma ponad { $limit } poziomy zagnieżdżenia
fault-scene-out-of-order = jeden z elementów stoi przed tym, który go zawiera
fault-scene-node-not-finite = rozmiar lub położenie elementu `{ $id }` nie jest liczbą skończoną
fault-scene-not-finite = rozmiar lub położenie jednego z elementów nie jest liczbą skończoną
fault-scene-question = liczba części pytania przekracza { $limit }

## Libraries and their manifests

fault-library-needs = wymaga „{ $name }”, czego nie zainstalowano
fault-library-needs-another = wymaga innej biblioteki, której nie zainstalowano
fault-library-newer-system = zbudowano ją dla nowszego systemu
fault-library-unfit = jest uszkodzona, zbudowano ją dla innego systemu albo leży tam, gdzie nie wolno uruchamiać programów
fault-manifest-name = `{ $name }` nie jest poprawną nazwą: użyj najwyżej 48 małych liter, cyfr, `-` i `_`
fault-manifest-twice = dwie opcje nazywają się `{ $key }`: zmień nazwę jednej
fault-manifest-seats = jest więcej niż osiem miejsc dla graczy: usuń część
fault-manifest-no-choices = opcja `{ $key }` nie ma nic do wyboru: dodaj coś
fault-manifest-default = opcja `{ $key }` nie może mieć wartości `{ $value }`: popraw jej `starts_as`
fault-manifest-outside = ścieżka jednego z plików w `carry!` wychodzi poza jego folder
