title = Mastermind
tagline = Crack the code, or catch the cheater who made it.
rules =
    A secret code of 4 balls lies hidden at the top of the board. Each is one of 6 colours, numbered 1 to 6, and colours may repeat. You have 12 rows to find it.

    Fill a row and check it. You get a red peg for each ball of the right colour in the right place, and a white peg for each other ball whose colour is in the code but elsewhere. Each ball counts once, and the pegs do not say which ball earned them.

    Beware: in half of all games the code maker is a cheater, who gives false replies. A cheater lies at least once in the first three replies, and has contradicted itself by the sixth. A correct guess still wins.

    You may accuse at any time, which ends the game: you win if the code maker was cheating, and lose if not.

    Wins rank by the rows used. An accusation ranks only if you had proof: no code fitted all the replies.

option-rules = Code maker
rules-random = Secret
rules-random-about = Honest or a cheater: you find out. Ranked.
rules-honest = Honest
rules-honest-about = Every reply is true. Not ranked.
rules-cheater = Cheater
rules-cheater-about = Some replies are lies. Not ranked.
rows-used = Rows

input-set = 1–6, or click a colour
effect-set = Set the active ball
input-next = Space, ← →, or click a ball
effect-next = Choose the active ball
input-check = Enter
effect-check = Check the row
input-accuse = O
effect-accuse = Accuse the code maker of cheating
input-restart = R
effect-restart = Start again with a new code
input-orbit = Drag, or W A S D
effect-orbit = Turn the board
input-zoom = Wheel, or + −
effect-zoom = Zoom
input-home = Home
effect-home = Reset the view

board = Board
row = Row
ball = Row { $row }, ball { $place }
ball-blank = not set
colour = Colour { $digit }
pegs = { $red } red, { $white } white
reply = Row { $row }: { $pegs }
secret = The code
secret-hidden = The code is hidden
advice-fill = Press a digit or click a colour. Space moves on.
advice-check = Press Enter to check the row.
incomplete = Set every ball before you check the row.
check = Check row
accuse = Accuse (O)
new-secret = New code (R)
camera-home = Reset view
key-red = Right place
key-white = Wrong place

end-solved = Code cracked!
end-solved-rows = You found it in { $count ->
        [one] one row
       *[other] { $count } rows
    }.
end-out-of-rows = Out of rows
end-caught = Cheater caught!
end-proven = You proved it in { $count ->
        [one] one row
       *[other] { $count } rows
    }: no code fits these replies.
end-hunch = A good hunch, but no proof: some code still fitted the replies.
end-slandered = Wrongly accused
end-honest = The code maker was honest.
end-cheater = { $count ->
        [0] The code maker was a cheater, but had not lied yet.
        [one] The code maker was a cheater, and lied once.
       *[other] The code maker was a cheater, and lied { $count } times.
    }
lie = Row { $row } was a lie: { $told }. In truth: { $truth }.
truth = The true reply to row { $row }: { $pegs }
damaged-save = The saved game is damaged.

## Faults in a user's files

repeats-needed = must be true: a secret of { $length } different values cannot be made from { $values }
impossible-reply = no wrong guess can get { $red } red and { $white } white
