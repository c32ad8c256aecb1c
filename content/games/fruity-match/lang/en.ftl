title = FruityMatch
tagline = Hide four fruits, and find your rival's before they find yours.
rules =
    Each player secretly lays out 4 different fruits and locks the combination. The computer draws its own, and never sees yours.

    Then take turns to guess the other's secret. Fill the plates, with repeats if you like, and click the napkin. The round blue count says how many fruits are right and in the right place; the square black count, how many more are right but in the wrong place.

    The game is judged once you have both had the same number of guesses. If only one of you has found the secret, that player wins. If both have, or neither has after 10 rows, it is a draw. There is no undo.

    In the rankings a win earns 10 points, a draw 5 and a loss none.

opponent-casual = Casual
opponent-knuth = Knuth
opponent-optimal = Optimal
about-casual = Forgetful: remembers { $percent }% of what it has learnt.
about-knuth = Careful: always prepares for the worst reply.
about-optimal = Ruthless: needs the fewest guesses on average.

input-drag = Drag a fruit, or click it and then a plate
effect-drag = Put it on that plate
input-serve = 1–6, double-click or right-click a fruit
effect-serve = Put it on the first free plate
input-remove = Drag it off, right-click it, or Backspace
effect-remove = Take a fruit off
input-clear = Delete
effect-clear = Empty the plates
input-submit = Click the napkin, or Enter
effect-submit = Submit the guess; Enter also locks a secret

fruit-orange = Orange
fruit-watermelon = Watermelon
fruit-grapes = Grapes
fruit-lemon = Lemon
fruit-apple = Apple
fruit-peach = Peach
fruit-list = { $list }, { $next }

row = Row
plate = Plate { $number }
plate-empty = empty
lock = Lock combination
napkin = Napkin: submit the guess
napkin-tag = Serve
count-blue = Right place
count-black = Wrong place
guess = { $name }, row { $row }: { $fruits }. In the right place: { $blue }. In the wrong place: { $black }.
secret-of = { $name }'s secret: { $fruits }

note-hiding = Choosing a secret
note-guessing = To guess
note-waiting = Waiting
note-solved = Found it!
note-unsolved = Did not find it

menu-hide = { $name }, choose your secret
menu-guess = { $name }, your guess
menu-computer = { $name } is guessing…
advice-different = Put { $count } different fruits on the plates: drag them, or press their numbers.
advice-fill = Drag fruit to the red plates, double-click it, or press its number.
advice-held = Now click a plate.
advice-lock = Lock the combination to hide it.
advice-napkin = Click the napkin, or press Enter.
objection-repeat = A secret cannot have the same fruit twice. Drag one off its plate.
objection-empty = Every plate needs a fruit first.
last-chance = { $name } has found it! One last guess for a draw.

end-sole = Only one secret was found, on row { $row }.
end-both = Both secrets were found on row { $row }.
end-full = The table is full, and neither secret was found.
damaged-save = The saved game is damaged.

## Faults in a user's files

bad-fruit-name = must be names of letters, digits and `-`, not `{ $name }`
named-twice = has `{ $name }` twice
impossible-length = is impossible: a code has 2 to { $most } places, not { $given }
impossible-values = is impossible: there must be 2 to { $most } values to choose from, not { $given }
too-few-values = is impossible: a secret of { $length } different values cannot be made from { $values }
recall-unused = matters only to the strategy `casual`
