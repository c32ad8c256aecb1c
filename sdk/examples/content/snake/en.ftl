title = Snake
tagline = Eat, grow, and mind your tail.
rules =
    Steer the snake to the apples. Each one makes it longer.

    The game ends when the snake runs into the hedge or into itself. Your score is the apples eaten.
about-level = { $squares } squares a second; an apple adds { $growth }.
input-keys = Arrows or WASD
input-click = Click
input-space = Hold Space
control-turn = Turn
control-turn-towards = Turn to that side
control-sprint = Sprint
prompt = Press an arrow key or click to start
head = The snake’s head
apple = Apple
apples = Apples
crashed = Ouch!
eaten = The snake ate { $count ->
        [one] one apple
       *[other] { $count } apples
    }.
