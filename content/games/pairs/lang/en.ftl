title = Pairs
tagline = Turn the cards over, and remember where each one lies.
rules =
    The cards lie face down, and each has one partner: the same picture, or the answer to its term.

    Turn two cards over. If they belong together, they are yours and you go again. If not, they turn back, and the next player has a go.

    Whoever has the most pairs at the end wins. The computer remembers only cards that everyone has seen.

    For the rankings, each of your pairs earns 100 points and each miss costs 10. There is no undo.

option-cards = Cards
cards-animals = Animals
cards-animals-about = Twelve friendly faces.
cards-pictures = Pictures
cards-pictures-about = From a category, or your own photos.
cards-terms = Terms
cards-terms-about = A quiz pack’s terms and answers.
option-pairs = Pairs
option-players = Players
option-second = Second player
option-third = Third player
option-fourth = Fourth player
second-easy-about = Remembers 3 cards.
second-medium-about = Remembers 8 cards.
second-hard-about = Forgets nothing.
third-easy-about = Remembers 3 cards.
third-medium-about = Remembers 8 cards.
third-hard-about = Forgets nothing.
fourth-easy-about = Remembers 3 cards.
fourth-medium-about = Remembers 8 cards.
fourth-hard-about = Forgets nothing.

input-click = Click a card, or Enter
effect-turn = Turn it over
input-arrows = Arrows
effect-choose = Choose a card

too-few-pictures = This category has only one picture. Add more, or choose another.
too-few-terms = These packs have too few short terms and answers in plain words. Choose others.

found = Pairs
misses = Misses
card = Card { $number }
card-down = face down
card-won = { $face }, paired
seat = { $player }: pairs
seat-to-move = { $player }, to move: pairs
turned = { $player }, card { $card }: { $face }
matched = { $player }, card { $card }: { $face }. A pair!
missed = { $player }, card { $card }: { $face }. No pair.
tally = Pairs: { $pairs }. Misses: { $misses }. Points: { $points }.
