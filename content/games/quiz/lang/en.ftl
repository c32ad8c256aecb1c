title = Quiz
tagline = Sit a test, practise what you missed, or play in teams.
rules =
    A test asks each question once, and ends with your score and a review. Only a wholly right answer counts. If the marks come at the end, you can go back and change any answer until you hand in.

    Practice remembers your answers in every game. It asks what you missed, then what you are about to forget, then what is new. Flash cards belong here.

    On the projector, the teams answer aloud or on paper. The teacher reveals the answer and gives a point to each team that had it.

option-mode = How to play
mode-test = Test
mode-test-about = Each question once, for a score.
mode-practice = Practice
mode-practice-about = Misses first, then what is due.
mode-projector = Projector
mode-projector-about = Teams, on one big screen.
option-count = Questions
count-all = All
option-order = Order
order-shuffled = Shuffled
order-fixed = As written
option-feedback = Marks
feedback-at-once = After each answer
feedback-at-once-about = An answer cannot be changed.
feedback-at-end = At the end
feedback-at-end-about = You can go back until you hand in.
option-minutes = Time limit in minutes
minutes-none = None
option-teams = Teams
no-questions = The chosen packs have no usable questions. Choose another pack.
only-cards = The chosen packs have only flash cards, which a test cannot mark. Choose Practice.
damaged = The saved game is damaged.

control-digits = Choose an answer; on the projector, give that team a point
control-enter = Give a typed answer, or go on
control-page-down = The next question; on the projector, the answer and then each team in turn
control-page-up = Go back; on the projector, a point for the marked team

right = Right
answered = Answered
time = Time
time-left = Time left
score = Score
question-of = Question { $number } of { $count }
question-number = Question { $number }
next = Next
previous = Previous
finish = Finish
standing-answer = Your answer: { $answer }
standing-pictures = You have answered this one.
passed = You passed on this one.
overview = All questions
overview-title = Ready to hand in?
overview-complete = Every question has an answer. Choose one to change it.
overview-unconfirmed = Questions on which you have not pressed Answer: { $count }. What you have filled in there still counts.
overview-open = Questions with no answer: { $count }. Choose one to go back to it.
hand-in = Hand in
mark-open = no answer
mark-answered = answered
mark-right = right
mark-wrong = wrong
review = Review
review-about = Choose a question to see its answer.
back-to-score = Back to the score
end-score = { $right } of { $count } right
end-sealed = The test is over.
end-out-of-time = The time ran out.
end-practised = What you missed comes first next time.
end-practised-all = Each comes back when it is due.

reveal = Show the answer
give-points = A team’s number gives it a point. With a clicker: Page Up for the marked team, Page Down for the next.
scores = Scores
scores-after = Scores after { $number } of { $count }
to-podium = To the podium
standing = { $place }. { $team }
points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
end-team = The { $team } win!
end-tie = First place is shared!
team-fox = Foxes
team-owl = Owls
team-frog = Frogs
team-penguin = Penguins
team-lion = Lions
team-pig = Piglets
team-koala = Koalas
team-bear = Bears
