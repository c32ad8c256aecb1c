# Model-translated.

title = Лавиринт на кодот
tagline = Најди го излезот од лавиринтот. Точните одговори носат помош.
rules =
    Одведи ја Сара или Лидија од горниот лев агол на лавиринтот до портата долу десно пред да истече времето.

    На секои 30 секунди се појавува прашање. Додека е отворено, лавиринтот е скриен и часовникот стои. Точниот одговор носи помош: кратка трага по најкусиот пат до излезот. По погрешен одговор се прикажува точниот.

    Губиш кога ќе истече времето или кога е ред за прашање, а нивото веќе нема прашања.

    Резултатот е твоето време во секунди, плус 10 за секој погрешен одговор. Трите најниски резултати за секоја тежина влегуваат во Куќата на славните.

option-heroine = Хероина
heroine-sara = Сара
heroine-lidia = Лидија
option-timed-answers = Ограничено време за одговор
option-timed-answers-about = Одговорот што не стигнал навреме се смета за погрешен.
level = { $columns }×{ $rows } полиња, { $questions ->
        [one] { $questions } прашање
       *[other] { $questions } прашања
    }, { $time }
no-questions = Избраните пакети немаат употребливи прашања. Избери друг пакет.
damaged = Зачуваната игра е оштетена.

keys-walk = Стрелки или WASD
keys-click = Клик
control-walk = Оди; држи за да продолжиш
control-click = Оди по прав ходник
control-choose = Избери одговор
control-continue = Потврди го внесениот одговор или продолжи

name = Играч
time = Време
time-of = Време (од { $limit })
right = Точни
wrong = Погрешни
score = Резултат
hall-of-fame = Куќа на славните
next-question = Следно прашање
time-left = Преостанува

garden = Лавиринт од жива ограда
exit = Излез
direction-up = нагоре
direction-right = десно
direction-down = надолу
direction-left = лево
walk = Оди { $cells ->
        [one] { $cells } поле
       *[other] { $cells } полиња
    } { $direction }
advice-turn = Оди { $cells ->
        [one] { $cells } поле
       *[other] { $cells } полиња
    } { $direction }, па { $turn }.
advice-exit = Оди { $cells ->
        [one] { $cells } поле
       *[other] { $cells } полиња
    } { $direction } до излезот.
trail = Трага: { $direction }
surroundings = Колона { $column }, ред { $row }. Слободно: { $ways }.
list-of-ways = { $first }, { $second }

question-number = Прашање { $number }
question-of = Прашање { $number } од { $count }
seconds-left = { $seconds } с
verdict-right = Точно! Добиваш помош.
verdict-late = Предоцна
walk-on = Продолжи

won = Го најде излезот!
won-line = Време { $time }, резултат { $score }.
lost-time = Времето истече
lost-questions = Нема повеќе прашања
review = Твоите прашања
show-map = Целиот лавиринт
hide-map = Назад во градината
map = Мапа на лавиринтот
map-walked = Твојот пат
map-shortest = Најкус пат

## Faults in a user's files

limit-out-of-reach = од { $limit } не може да се достигне: прашањата свршуваат во { $end }, со што завршува играта
questions-do-not-fit = со вредност { $questions } не се вклопува во временското ограничување од { $limit }, во кое има место за { $asked }; за сите, постави `time_limit = { $needed }`
