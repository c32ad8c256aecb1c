# Model-translated.

question-true = Точно
question-false = Неточно
question-type-answer = Внеси го одговорот
question-type-number = Внеси број
question-not-a-number = Внеси го само бројот, со цифри.
question-gap-not-a-number = Во празнината { $number } внеси го само бројот, со цифри.
question-submit = Одговори
question-pass = Не знам
question-turn = Сврти
question-knew = Знаев
question-missed = Сè уште не
question-gap = Празнина { $number }
question-words = Зборови за празнините: { $numbers }

question-how-several = Означи ги сите точни.
question-how-match = Избери по едно од секоја страна за да ги споиш, или влечи.
question-how-order = Подреди ги со влечење, или подигни едно со клик или со неговиот број. Потоа притисни „Одговори“.
question-how-carry = Помести го со ↑ и ↓ и спушти го со Enter, или избери му ново место.
question-how-gaps = Пополни ја секоја празнина.
question-how-words = Пополни ја секоја празнина: избери збор или внеси го.
question-how-card = Сети се на одговорот, па сврти ја картичката.
question-how-back = Го знаеше ли ова?
question-paused-timed = Секој потег е зачуван. Ако излезеш сега, ова прашање со време се смета за промашено.
question-paused-about = Секој потег е зачуван. Ако излезеш сега, прашањето ќе почека, но одговорот ќе го почнеш одново.

question-joined = { $left } е споено со { $right }.
question-picked-up = Избрано е: { $item }. Помести го со стрелките горе и долу.
question-moved = { $item }: место { $place } од { $count }.
question-filled = Празнина { $number }: { $word }

question-right = Точно!
question-wrong = Не овој пат
question-given-title = Твојот одговор
question-expected-title = Точен одговор
question-given = Твојот одговор: { $answer }
question-expected = Точен одговор: { $answer }
question-no-answer = Нема одговор

question-picture = Слика кон прашањето
question-picture-called = Слика { $tag }
question-picture-missing = Недостига слика што припаѓа на ова прашање.
question-enlarge = Зголеми ја сликата
question-close-picture = Затвори
question-formula-failed = Една формула не може да се исцрта, па е прикажана како што е напишана.

pack-card-count = { $count ->
    [one] { $count } картичка
   *[other] { $count } картички
}
pack-picture-remedy = За да додадеш слика што недостига, стави ја во { $folder } под името наведено погоре. Ако датотеката треба сама да ги содржи сликите, извези ја повторно заедно со нив.
pack-cards-left-out = { $size }. Изоставени картички, бидејќи играта брои поени: { $count }
pack-others-left-out = { $size }. Изоставени, бидејќи играта не поставува таков вид: { $count }
pack-only-cards = Само картички, кои се изоставени, бидејќи играта брои поени
pack-only-other-kinds = Само видови прашања што играта не ги поставува
question-only-cards = Во избраните квизови има само картички, а игра што брои поени ги изоставува. Избери друг квиз.
question-only-other-kinds = Во избраните квизови има само видови прашања што оваа игра не ги поставува. Избери друг квиз.
