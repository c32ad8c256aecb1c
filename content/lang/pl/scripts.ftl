# Model-translated.
# Script games: their faults, and what the host says for them.

script-died = { $slip }
script-refused = Nie da się w nią grać: { $detail }
script-no-file = brakuje pliku { $file }
script-needs-function = gra potrzebuje `fn { $function }`
script-needs-computer = podpowiedzi i poziomy komputera wymagają `fn think(s, level)` albo `open = true` i poziomów `easy`, `medium` i `hard`
script-open-secret = gra z funkcją `secret` nie może mieć `open = true` w game.toml
script-no-option = w game.toml nie ma opcji `{ $key }` rodzaju `{ $kind }`
script-default = opcja `{ $key }` nie może mieć wartości `{ $value }`: popraw jej `default`
script-must-return = `{ $function }` musi zwracać coś takiego jak { $wanted }
script-no-state = `{ $function }` musi kończyć się stanem: funkcja zmienia tylko własną kopię
script-unsavable = stan lub ruch może zawierać tylko liczby, teksty, listy, mapy, obrazy i pytania, zagnieżdżone najwyżej na głębokość { $limit }
script-misplaced = `{ $name }` można używać tylko w { $places }
script-in-use = `{ $name }` jest używane w domknięciu, gdy pracuje na nim metoda; najpierw skopiuj listę do zmiennej
script-no-move = komputer nie ma ruchu, a gra się nie skończyła i nie ustawiono czasomierza
script-illegal-move = funkcja `think` wybrała `{ $choice }`, czego nie ma wśród ruchów
script-kind-node = węzeł
script-cell = Wiersz { $row }, kolumna { $column }
script-empty = puste
script-to-move = Ruch ma
script-hint = Podpowiedź: { $place }
script-moved = { $player }: { $place }
script-verdict = Ta gra jest skryptem: Parlour nie daje jej możliwości otwierania twoich plików, korzystania z sieci ani uruchamiania programów.
script-standing = Skrypt, bez dostępu do twoich plików i sieci
script-remove-folder = Folder zostanie usunięty wraz z całą zawartością. Wyniki i zapisane gry pozostaną.
