# Model-translated.

title = Квиз
tagline = Реши тест, вежбај ги грешките или играј во тимови.
rules =
    Тестот го поставува секое прашање по еднаш и завршува со резултат и преглед. Се брои само целосно точен одговор. Ако оценувањето е на крајот, можеш да се вратиш и да смениш кој било одговор додека не го предадеш.

    Вежбањето ги памети твоите одговори во сите игри. Прво ги поставува промашените, потоа оние што наскоро ќе ги заборавиш, па новите. Тука се и картичките.

    На проектор, тимовите одговараат гласно или на хартија. Наставникот го открива одговорот и му дава поен на секој тим што погодил.

option-mode = Како се игра
mode-test = Тест
mode-test-about = Секое прашање по еднаш, за резултат.
mode-practice = Вежбање
mode-practice-about = Прво грешките, па она што е на ред.
mode-projector = Проектор
mode-projector-about = Тимови, на еден голем екран.
option-count = Прашања
count-all = Сите
option-order = Редослед
order-shuffled = Измешано
order-fixed = Како во пакетот
option-feedback = Оценување
feedback-at-once = По секој одговор
feedback-at-once-about = Одговорот не може да се смени.
feedback-at-end = На крајот
feedback-at-end-about = Можеш да се враќаш додека не предадеш.
option-minutes = Време во минути
minutes-none = Без рок
option-teams = Тимови
no-questions = Избраните пакети немаат употребливи прашања. Избери друг пакет.
only-cards = Избраните пакети имаат само картички, а тестот не може да ги оцени. Избери „Вежбање“.
damaged = Зачуваната игра е оштетена.

control-digits = Избери одговор; на проектор, дај му поен на тој тим
control-enter = Предај напишан одговор или продолжи
control-page-down = Следно прашање; на проектор, одговорот и потоа тимовите по ред
control-page-up = Назад; на проектор, поен за означениот тим

right = Точни
answered = Одговорени
time = Време
time-left = Преостанато
score = Резултат
question-of = Прашање { $number } од { $count }
question-number = Прашање { $number }
next = Следно
previous = Претходно
finish = Заврши
standing-answer = Твој одговор: { $answer }
standing-pictures = Ова е веќе одговорено.
passed = Ова е прескокнато.
overview = Сите прашања
overview-title = Може да се предаде?
overview-complete = Секое прашање има одговор. Избери едно за да го смениш.
overview-unconfirmed = Прашања на кои не е притиснато „Одговори“: { $count }. Тоа што е внесено таму сепак се брои.
overview-open = Прашања без одговор: { $count }. Избери едно за да му се вратиш.
hand-in = Предај
mark-open = без одговор
mark-answered = одговорено
mark-right = точно
mark-wrong = неточно
review = Преглед
review-about = Избери прашање за да го видиш одговорот.
back-to-score = Назад на резултатот
end-score = Точни { $right } од { $count }
end-sealed = Тестот заврши.
end-out-of-time = Времето истече.
end-practised = Промашените ќе бидат први следниот пат.
end-practised-all = Секое ќе се врати кога ќе му дојде редот.

reveal = Покажи го одговорот
give-points = Бројот на тимот му дава поен. Со далечинско: Page Up за означениот, Page Down за следниот.
scores = Поени
scores-after = Поени по { $number } од { $count }
to-podium = На подиумот
standing = { $place }. { $team }
points = { $count ->
        [one] { $count } поен
       *[other] { $count } поени
    }
end-team = Победници: { $team }!
end-tie = Првото место е поделено!
team-fox = Лисици
team-owl = Бувови
team-frog = Жаби
team-penguin = Пингвини
team-lion = Лавови
team-pig = Прасиња
team-koala = Коали
team-bear = Мечки
