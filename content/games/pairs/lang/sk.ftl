# Model-translated.
title = Pexeso
tagline = Otoč dve karty a zapamätaj si, kde ležia ich dvojice.
rules =
    Karty ležia lícom nadol a každá má jednu dvojicu: rovnaký obrázok alebo odpoveď na svoj pojem.

    Otoč dve karty. Ak patria k sebe, sú tvoje a pokračuješ. Ak nie, otočia sa späť a na rade je ďalší hráč.

    Vyhráva ten, kto má na konci najviac dvojíc. Počítač si pamätá len karty, ktoré videli všetci.

    Do rebríčka ti každá dvojica prinesie 100 bodov a každý omyl 10 uberie. Ťahy sa nedajú vrátiť.

option-cards = Karty
cards-animals = Zvieratá
cards-animals-about = Dvanásť milých tvárí.
cards-pictures = Obrázky
cards-pictures-about = Z kategórie alebo tvoje fotky.
cards-terms = Pojmy
cards-terms-about = Pojmy a odpovede z balíka otázok.
option-pairs = Dvojice
option-players = Hráči
option-second = Druhý hráč
option-third = Tretí hráč
option-fourth = Štvrtý hráč
second-easy-about = Pamätá si 3 karty.
second-medium-about = Pamätá si 8 kariet.
second-hard-about = Na nič nezabudne.
third-easy-about = Pamätá si 3 karty.
third-medium-about = Pamätá si 8 kariet.
third-hard-about = Na nič nezabudne.
fourth-easy-about = Pamätá si 3 karty.
fourth-medium-about = Pamätá si 8 kariet.
fourth-hard-about = Na nič nezabudne.

input-click = Klik na kartu alebo Enter
effect-turn = Otočí ju
input-arrows = Šípky
effect-choose = Výber karty

too-few-pictures = Táto kategória má len jeden obrázok. Pridaj ďalšie alebo vyber inú.
too-few-terms = Tieto balíky majú primálo krátkych pojmov a odpovedí v obyčajnom texte. Vyber iné.

found = Dvojice
misses = Omyly
card = Karta { $number }
card-down = lícom nadol
card-won = { $face }, spárovaná
seat = { $player }: dvojice
seat-to-move = { $player }, na ťahu: dvojice
turned = { $player }, karta { $card }: { $face }
matched = { $player }, karta { $card }: { $face }. Dvojica!
missed = { $player }, karta { $card }: { $face }. Nie je to dvojica.
tally = Dvojice: { $pairs }. Omyly: { $misses }. Body: { $points }.
