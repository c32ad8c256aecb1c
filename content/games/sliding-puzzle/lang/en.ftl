title = Sliding Puzzle
tagline = Slide the tiles until the picture is whole again.
rules =
    A picture is cut into tiles and shuffled, with one square left empty. Slide a tile that touches the gap into it, one move at a time, until the picture matches the small copy on the left. The gap belongs in the bottom right corner.

    You have a limited number of moves, and every shuffle can be solved within it. Solving on the very last move still wins. If you run out, Keep going lets you finish without a ranking.

    Your score is the number of moves you made beyond the shortest possible solution, so 0 is perfect. From 5×5 up, and on oblong boards other than 4×2, 5×2 and 4×3, it is simply the number of moves. A game with a hint or an undo is not ranked.

    Stuck? Finish the top row first, bringing its last two tiles in together. Go on row by row, and solve the last two rows a column at a time, from the left.

option-shape = Shape
shape-square = Square
shape-square-about = A square is cut out of the picture.
shape-whole = Whole picture
shape-whole-about = Nothing is cut off. The size and moves under Difficulty are for a square, and change to fit the picture.
option-numbers = Tile numbers
option-numbers-about = They come on by themselves when two tiles look alike.
level = { $size }×{ $size }, in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

input-click = Click a tile
control-click = Slide it, if it touches the gap
input-arrows = Arrows or W A S D
control-arrows = Slide a tile that way
control-numbers = Show or hide the tile numbers
control-hint = Show a good next move

tile = Tile { $number }
thumbnail = The whole picture
numbers = Numbers
look-alikes = Some tiles look alike.
moves = Moves
moves-left = Moves left
optimum = Optimum
score = Score
warning = Moves are running low
urgent = Few moves are left
overtime = Playing on, unranked
in-place = { $count } of { $total } tiles in place
gap-at = Gap in row { $row }, column { $column }
slide-up = Slide tile { $number } up
slide-down = Slide tile { $number } down
slide-left = Slide tile { $number } left
slide-right = Slide tile { $number } right

solved = Picture complete!
solved-in = Solved in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
solved-against = { solved-in } The shortest solution takes { $optimum }.
solved-perfectly = { solved-in } Perfect: there is no shorter way.
solved-late = You finished after the moves ran out.
out-of-moves = Out of moves
keep-going = Keep going
keep-going-about = Finish the picture with no limit, unranked.
damaged-save = This saved puzzle is damaged. Start a new game.

## Faults in a user's files

moves-under-distance = is under `distance` ({ $distance }), so deals will be only this far from solved
