title = Code Maze
tagline = Find the way out of the hedge maze. Right answers earn hints.
rules =
    Lead Sara or Lidia from the top left corner of the maze to the gate at the bottom right before time runs out.

    Every 30 seconds a question comes up. While it is open, the maze is hidden and the clock stops. A right answer earns a hint: a short trail along the shortest way out. A wrong one shows what was right.

    You lose at the time limit, or when a question is due and the level has none left.

    Your score is your time in seconds, plus 10 for each wrong answer. The three lowest scores of each difficulty enter the Hall of Fame.

option-heroine = Heroine
heroine-sara = Sara
heroine-lidia = Lidia
option-timed-answers = Timed answers
option-timed-answers-about = An answer that does not come in time counts as wrong.
level = { $columns }×{ $rows } cells, { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }, { $time }
no-questions = The chosen quiz packs have no usable questions. Choose another pack.
damaged = The saved game is damaged.

keys-walk = Arrows or WASD
keys-click = Click
control-walk = Walk; hold to keep walking
control-click = Walk along a straight corridor
control-choose = Choose an answer
control-continue = Give a typed answer, or walk on

name = Player
time = Time
time-of = Time (of { $limit })
right = Right
wrong = Wrong
score = Score
hall-of-fame = Hall of Fame
next-question = Next question
time-left = Time left

garden = Hedge maze
exit = Exit
direction-up = up
direction-right = right
direction-down = down
direction-left = left
walk = Walk { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } { $direction }
advice-turn = Go { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } { $direction }, then { $turn }.
advice-exit = Go { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } { $direction } to the exit.
trail = Trail: { $direction }
surroundings = Column { $column }, row { $row }. Open: { $ways }.
list-of-ways = { $first }, { $second }

question-number = Question { $number }
question-of = Question { $number } of { $count }
seconds-left = { $seconds } s
verdict-right = Right! You earn a hint.
verdict-late = Too late
walk-on = Continue

won = You found the way out!
won-line = Time { $time }, score { $score }.
lost-time = Time is up
lost-questions = The questions have run out
review = Your questions
show-map = Show the whole maze
hide-map = Back to the garden
map = Map of the maze
map-walked = Your walk
map-shortest = Shortest way

## Faults in a user's files

limit-out-of-reach = of { $limit } cannot be reached: the questions run out at { $end }, which ends the game
questions-do-not-fit = of { $questions } cannot fit the time limit of { $limit }, which has room for { $asked }; for all of them, set `time_limit = { $needed }`
