title = Hex
tagline = Join your two edges before the other side joins theirs.
rules =
    Red and blue take turns to place a stone on any empty hexagon. Stones never move.

    Red wins by joining the left and right edges with an unbroken chain of stones. Blue wins by joining the top and bottom. A corner belongs to both sides. There are no draws: only a chain can stop a chain.

    Two stones with two empty hexagons between them form a bridge. If the other side takes one of the two, take the other, and the stones are joined.

    Starting is an advantage. With the swap rule, the second player may take over the first stone instead of answering it. The stone changes colour and moves to its mirror image.

option-size = Board size
option-first = Who starts
option-swap = Swap rule
option-swap-about = The second player may take over the first stone, so starting is no advantage.
first-red = Red (you)
first-blue = Blue
opponent-easy = Easy
opponent-classic = Classic
opponent-strong = Strong
opponent-master = Master
about-easy = A beginner who makes mistakes.
about-classic = Blocks first and builds second.
about-strong = Looks ahead and knows its bridges.
about-master = The full engine: perfect on 6×6.
about-engine = The engine, with up to { $seconds } s a move.
about-script = Plays by a script and its weights.

input-click = Click
input-arrows = Arrows or WASD
input-enter = Enter or Space
control-take = Take a hexagon
control-cursor = Move the cursor
control-take-cursor = Take the hexagon under the cursor
control-swap = Swap, as the second move

show-last = Show last move
last-move = Last move
suggestion = Suggested move
swap = Swap
swap-advised = Hint: swap
player = { $name }: { $goal }
red-goal = Left to right
blue-goal = Top to bottom
red-to-move = Red to move
blue-to-move = Blue to move
red-wins = Red wins
blue-wins = Blue wins
red-swapped = Red swapped
blue-swapped = Blue swapped
red-took = Red took { $cell }
blue-took = Blue took { $cell }
red-cell = { $cell }, red
blue-cell = { $cell }, blue
empty-cell = { $cell }, empty
cursor-at = { $cell }. { $news }
red-chain = Red’s winning chain
blue-chain = Blue’s winning chain
red-joined = Red joined left to right, with { $stones } stones on the board.
blue-joined = Blue joined top to bottom, with { $stones } stones on the board.
mistake = The move that threw the win away
threw-win-away = This move threw the win away. { $cell } would have kept it.
threw-win-away-swap = This move threw the win away. Swapping would have kept it.
stand-in = The bundled script is standing in for this level’s own: { $fault }
damaged = The saved game is damaged: it holds a move or a level that is not possible.

lesson = Lesson { $number } of { $count }: { $title }
lesson-1 = The goal
lesson-2 = Bridges
lesson-3 = Blocking
lesson-goal = You are red. Join the left and right edges with an unbroken chain. Take empty hexagons to fill the gaps; blue will wait.
lesson-goal-done = That chain wins. It may bend as much as it likes. Blue tries to do the same from top to bottom, and only one of you can succeed.
lesson-bridge = A chain grows faster in leaps. Take the marked hexagon: two empty ones lie between it and your stone on b3. That is a bridge.
lesson-bridge-attacked = Blue has stepped into your bridge. Take its other hexagon, and your stones are joined.
lesson-bridge-edge = You had two ways to the right edge as well, and blue has taken one. Take the other.
lesson-bridge-done = Blue never had a chance. A bridge is as good as a link, as long as you answer each attack at once.
lesson-block = Now defend. Blue is one stone from joining top and bottom. Find the gap and take it.
lesson-block-done = Stopped, and your own chain has grown too. In Hex a good block is also an attack.
lesson-far = Blue is heading down. Block right beside its stones and it walks around you. Stand back instead: take the marked hexagon.
lesson-far-done = From there you can meet blue on either side. It was the only move that holds.
target = Take this hexagon
slip = Not that one. Try the marked hexagon.
next = Next
tutorial-done = Tutorial complete
tutorial-go-on = You know the goal, bridges and blocking. Try a game against Easy.

## Faults in a user's files

not-with-engine = cannot go with `[engine]`: a level has one or the other
bad-script-name = must be a script's name without its ending, such as `"classic"`
unknown-weight = is none of { $known }; numbers of your own go under `[custom]`
wrong-score-count = `scores` returned { $given } numbers for { $wanted } cells
