title = Tricks
tagline = Four hands of six cards. Take the most tricks.
rules =
    Each of four players holds six cards that the others cannot see. In turn, each plays one to the table, of the suit that was led if they have one.

    The highest card of that suit takes the trick, and its player leads the next. Whoever takes the most tricks wins; a tie is shared.
option-second = Second seat
option-third = Third seat
option-fourth = Fourth seat
second-computer = West
third-computer = North
fourth-computer = East
input-card = Click, or arrows and Enter
control-play = Play a card
card-club = { $rank } of clubs
card-diamond = { $rank } of diamonds
card-spade = { $rank } of spades
card-heart = { $rank } of hearts
seat = { $name }, { $cards ->
        [one] one card
       *[other] { $cards } cards
    }
taken = { $count ->
        [one] 1 trick
       *[other] { $count } tricks
    }
won-with = Won with { $count } of the 6 tricks.
