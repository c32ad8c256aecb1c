# Model-translated.

columns-title = Како да се прочита { $name }
columns-change = Промени како се чита
columns-save = Зачувај
columns-saved = Сега дава { $what }.
columns-waiting = { $name } чека. Кога ќе завршиш тука, ќе следи прашање како да се прочита.
columns-skip = Прескокни
columns-skip-all = Прескокни ги сите ({ $count })

columns-doubt-two-readings = Ова може да се прочита на два начина, а овој е поверојатен. Провери дали означените одговори се точни.
columns-doubt-base = Одговорите се броеви, а ништо не покажува од каде се бројат. Провери дали означените одговори се точни.
columns-doubt-base-too = Одговорите се броеви, а и тоа од каде се бројат е само претпоставка.
columns-doubt-no-key = Не е сигурно каде се точните одговори. Над секоја колона одреди што содржи и провери ги прашањата.
columns-doubt-outdated = Зачуваниот начин на читање веќе не ѝ одговара на датотеката, па ова е нова претпоставка. Провери ги прашањата.
columns-doubt-left-out = Од повеќето редови не излезе прашање. Над секоја колона одреди што содржи и провери ги прашањата.

columns-column = Колона { $name }
columns-column-headed = Колона { $name }: { $header }
columns-field = Поле { $name }
columns-part-question = Прашање
columns-part-answer = Одговор
columns-part-choice = Понуден
columns-part-wrong = Погрешен
columns-part-explanation = Објаснување
columns-part-picture = Слика
columns-part-automatic = Автоматски
columns-part-ignore = Изостави
columns-about-question = Текстот на прашањето
columns-about-answer = Точниот одговор, неговата буква или број
columns-about-choice = Меѓу овие е точниот одговор
columns-about-wrong = Понуден одговор што никогаш не е точен
columns-about-explanation = Се прикажува по одговорот
columns-about-picture = Име на датотека или адреса на слика
columns-about-automatic = Вид, тежина, ознаки и слично
columns-about-ignore = Воопшто не се користи

columns-keys = Одговорот е даден како
columns-keys-spoken = Одговорот е даден како: { $way }
columns-keys-text = Текст
columns-keys-letter = Буква
columns-keys-from = Број од { $first }
columns-header = Заглавие
columns-header-none = Нема
columns-header-up = Заглавието е еден ред погоре
columns-header-down = Заглавието е еден ред подолу
columns-header-here = Редот { $line } е заглавие
columns-separator = Разделник
columns-separator-comma = Запирка
columns-separator-semicolon = Точка и запирка
columns-separator-tab = Табулатор
columns-separator-bar = Исправена црта
columns-separator-auto = Автоматски
columns-row = Ред { $line }
columns-row-header = Ред { $line }, заглавие
columns-row-left-out = Ред { $line }, изоставен
columns-more-rows = { $count ->
    [one] … и уште { $count } ред
   *[other] … и уште { $count } реда
}
columns-page = Колони { $first }–{ $last } од { $total }
columns-previous = Претходни колони
columns-next = Следни колони
columns-group = Група { $number }
columns-sheet-previous = Претходен лист
columns-sheet-next = Следен лист
columns-sheet-used = Земај прашања оттука
columns-sheet-unused = Оттука не се земаат прашања.
columns-sheet-guessed = Начинот на читање е претпоставка.
columns-sheets-alike = { $count ->
    [one] Исто и за { $count } сличен лист
   *[other] Исто и за { $count } слични листа
}

columns-left-out = { $count ->
    [one] { $count } изоставен ред
   *[other] { $count } изоставени реда
}
columns-so-far = Во првите редови: { $what }. Се бројат останатите…
columns-and-more = { $reason } (слични: уште { $count })
columns-need-question = Означи ја колоната со прашањата.
columns-need-answer = Означи ја колоната со точните одговори. Ако една колона е секогаш точна, означи ја како „Одговор“, а другите понудени како „Погрешен“.
columns-need-filled-answer = Колоната со одговори е празна. Означи друга или пополни ги одговорите и додај ја датотеката повторно.
columns-need-fitting-answer = Одговорите не упатуваат на ниеден понуден. Провери ги колоните; ако понудените се само погрешните, означи ги како „Погрешен“.
columns-need-keys = Одреди дали одговорите се бројат од 0, од 1 или се текстовите на понудените.
columns-need-header = Под ова заглавие нема прашања. Пробај друг ред.
columns-cause-base = Точните одговори се броеви што може да се бројат од 0 или од 1.
columns-cause-two-readings = Датотеката може да се прочита на два начина.
columns-cause-no-key = Ништо не покажува каде се прашањата и нивните точни одговори.
columns-cause-no-choices = Колоната { $name } изгледа упатува на понудени одговори, но тие не се најдени.
columns-cause-ambiguous = одговорот „{ $key }“ може да биде понуден одговор или неговиот реден број
content-cause-no-sheet = нема лист „{ $detail }“
