# Model-translated.
title = Pary
tagline = Odkrywaj po dwie karty i pamiętaj, gdzie leżą ich pary.
rules =
    Karty leżą zakryte, a każda ma jedną parę: ten sam obrazek albo odpowiedź na swoje hasło.

    Odkryj dwie karty. Jeśli do siebie pasują, są twoje i grasz dalej. Jeśli nie, zostają zakryte, a ruch ma następny gracz.

    Wygrywa ten, kto na końcu ma najwięcej par. Komputer pamięta tylko karty, które widzieli wszyscy.

    W rankingu każda twoja para daje 100 punktów, a każde pudło kosztuje 10. Ruchów nie można cofać.

option-cards = Karty
cards-animals = Zwierzęta
cards-animals-about = Dwanaście miłych pyszczków.
cards-pictures = Obrazy
cards-pictures-about = Z kategorii albo twoje zdjęcia.
cards-terms = Hasła
cards-terms-about = Hasła i odpowiedzi z zestawu pytań.
option-pairs = Pary
option-players = Gracze
option-second = Drugi gracz
option-third = Trzeci gracz
option-fourth = Czwarty gracz
second-easy-about = Pamięta 3 karty.
second-medium-about = Pamięta 8 kart.
second-hard-about = Niczego nie zapomina.
third-easy-about = Pamięta 3 karty.
third-medium-about = Pamięta 8 kart.
third-hard-about = Niczego nie zapomina.
fourth-easy-about = Pamięta 3 karty.
fourth-medium-about = Pamięta 8 kart.
fourth-hard-about = Niczego nie zapomina.

input-click = Kliknięcie karty lub Enter
effect-turn = Odkrywa ją
input-arrows = Strzałki
effect-choose = Wybór karty

too-few-pictures = W tej kategorii jest tylko jeden obraz. Dodaj więcej albo wybierz inną.
too-few-terms = W tych zestawach jest za mało krótkich haseł i odpowiedzi zapisanych zwykłym tekstem. Wybierz inne.

found = Pary
misses = Pudła
card = Karta { $number }
card-down = zakryta
card-won = { $face }, w parze
seat = { $player }: pary
seat-to-move = { $player }, ma ruch: pary
turned = { $player }, karta { $card }: { $face }
matched = { $player }, karta { $card }: { $face }. Para!
missed = { $player }, karta { $card }: { $face }. To nie para.
tally = Pary: { $pairs }. Pudła: { $misses }. Punkty: { $points }.
