# Model-translated.
title = Przesuwanka
tagline = Przesuwaj kafelki, aż obraz znów będzie cały.
rules =
    Obraz jest pocięty na kafelki i przetasowany, a jedno pole zostaje puste. Ruch po ruchu przesuwaj na nie sąsiednie kafelki, aż obraz będzie taki sam jak mała kopia po lewej. Puste pole ma trafić do prawego dolnego rogu.

    Liczba ruchów jest ograniczona, a każdy układ da się w niej rozwiązać. Ułożenie obrazu ostatnim ruchem to nadal wygrana. Gdy ruchy się skończą, przycisk „Graj dalej” pozwala dokończyć poza rankingiem.

    Wynik to liczba ruchów ponad najkrótsze możliwe rozwiązanie, więc 0 oznacza grę idealną. Od rozmiaru 5×5 oraz na prostokątnych planszach innych niż 4×2, 5×2 i 4×3 jest to po prostu liczba ruchów. Gra z podpowiedzią lub cofnięciem ruchu nie trafia do rankingu.

    Nie wiesz, co dalej? Najpierw ułóż górny rząd, wprowadzając jego dwa ostatnie kafelki razem. Idź rząd po rzędzie, a dwa ostatnie rzędy układaj kolumnami, od lewej.

option-shape = Kształt
shape-square = Kwadrat
shape-square-about = Z obrazu wycinany jest kwadrat.
shape-whole = Cały obraz
shape-whole-about = Nic nie zostaje ucięte. Rozmiar i ruchy przy poziomie trudności dotyczą kwadratu i dopasują się do obrazu.
option-numbers = Numery kafelków
option-numbers-about = Włączają się same, gdy dwa kafelki są podobne.
level = { $size }×{ $size }, { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
    }

input-click = Kliknięcie kafelka
control-click = Przesuwa go, jeśli sąsiaduje z pustym polem
input-arrows = Strzałki lub W A S D
control-arrows = Przesuwają kafelek w tę stronę
control-numbers = Pokazuje lub ukrywa numery kafelków
control-hint = Pokazuje dobry następny ruch

tile = Kafelek { $number }
thumbnail = Cały obraz
numbers = Numery
look-alikes = Niektóre kafelki są podobne.
moves = Ruchy
moves-left = Pozostałe ruchy
optimum = Minimum
score = Wynik
warning = Ruchów ubywa
urgent = Zostało niewiele ruchów
overtime = Gra poza rankingiem
in-place = Na miejscu: { $count } z { $total }
gap-at = Puste pole w rzędzie { $row }, kolumnie { $column }
slide-up = Kafelek { $number } w górę
slide-down = Kafelek { $number } w dół
slide-left = Kafelek { $number } w lewo
slide-right = Kafelek { $number } w prawo

solved = Obraz ułożony!
solved-in = Ułożono w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
        [many] { $moves } ruchach
       *[other] { $moves } ruchu
    }.
solved-against = { solved-in } Najkrótsze rozwiązanie ma ich { $optimum }.
solved-perfectly = { solved-in } Idealnie: krócej się nie da.
solved-late = Ukończono po wyczerpaniu ruchów.
out-of-moves = Koniec ruchów
keep-going = Graj dalej
keep-going-about = Dokończ obraz bez limitu, poza rankingiem.
damaged-save = Ta zapisana przesuwanka jest uszkodzona. Zacznij nową grę.

## Faults in a user's files

moves-under-distance = jest mniejsze niż `distance` ({ $distance }), więc układ będzie tylko tyle ruchów od rozwiązania
