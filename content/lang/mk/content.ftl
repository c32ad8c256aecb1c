# Model-translated.

content-title = Содржина
content-add-folder = Додај папка
content-open-folder = Отвори папка
content-remove = Отстрани
content-download = Преземи слики
content-page = { $first }–{ $last } од { $total }
content-quizzes = Квизови
content-pictures = Слики
content-faults = Други проблеми
content-faults-about = Овие твои табели, скрипти и преводи имаат грешки. Додека не се поправат, се користат вградените вредности.
content-loose-pictures = Мои слики
content-drop-hint = Довлечи квизови, фотографии, папка или zip каде било во прозорецов.
content-empty-category = Тука сè уште нема слики. Стави неколку во папката на оваа категорија.
content-yours = Твое
content-bundled = Доаѓа со Parlour
content-endless = Бескрајни прашања
content-samples = Овие прашања ги создава скрипта. Еве неколку.
content-unusable = Не може да се игра
content-question-count = { $count ->
    [one] { $count } прашање
   *[other] { $count } прашања
}
content-picture-count = { $count ->
    [one] { $count } слика
   *[other] { $count } слики
}
content-file-count = { $count ->
    [one] { $count } датотека
   *[other] { $count } датотеки
}
content-problem-count = { $count ->
    [one] { $count } проблем
   *[other] { $count } проблеми
}
content-more = … и уште { $count }
content-show-all = Прикажи ги сите
content-downloadable = { $count ->
    [one] Уште { $count } слика може да се преземе од интернет.
   *[other] Уште { $count } слики може да се преземат од интернет.
}
content-at-line = Ред { $line }: { $reason }
content-in-file = { $file }: { $reason }
content-and = { $first }, { $second }
content-adding = Се додава { $name }…
content-downloading = Се преземаат слики…
content-added = Додадено: { $what }.
content-added-partly = Додадено: { $what }. Изоставено: { $count }.
content-added-with-web = { $added } Слики на интернет: { $count }. Можеш да ги преземеш на екранот Содржина.
content-refused = { $name } не е додадено: { $reason }
content-downloaded = Преземено: { $count } од { $total }.
content-removed = Отстрането: { $name }.
content-remove-title = Да се отстрани { $name }?
content-remove-body = Од твојата папка со содржина ќе се избрише: { $files }. Зачуваните игри и сè што доаѓа со Parlour остануваат.
content-replace = Замени
content-keep-both = Задржи ги двете
content-no-questions = Во избраните квизови нема прашања.
content-needs-newer = За оваа игра е потребен понов Parlour.
content-add = Додај
content-add-title = Додај квиз, слика, папка или zip
content-left-out = Овие беа изоставени при последното додавање или преземање.
content-folder-unopened = Папката не можеше да се отвори ({ $reason }). Се наоѓа во { $folder }
content-no-picture = Во „{ $category }“ нема таква слика.
content-download-failed = { $summary } { $reason }
content-conflict = { $more ->
    [0] Веќе имаш поинаква датотека „{ $name }“. Да се замени?
   *[other] Веќе имаш поинаква датотека „{ $name }“ и уште { $more }. Да се заменат?
}

## What is wrong with a file or a question

content-cause-other = { $detail }
content-cause-unreadable = не може да се прочита: { $detail }
content-cause-unwritable = не може да се запише: { $detail }
content-cause-not-a-file = ова не е обична датотека
content-cause-empty-file = датотеката е празна
content-cause-too-large = датотеката е преголема: границата е { $detail } MB
content-cause-too-deep = предлабоко вгнездување: најмногу { $detail } нивоа
content-cause-too-many = премногу ставки: границата е { $detail }
content-cause-too-long = некој текст е предолг: најмногу { $detail } знаци
content-cause-entities = XML-декларации на ентитети не се примаат, бидејќи може да растат без граница
content-cause-outside = „{ $detail }“ покажува надвор од својата папка
content-cause-linked = цртежот упатува надвор од себе, на „{ $detail }“: вгради ја таа слика
content-cause-expands = архивата се распакува во премногу податоци: границата за нејзината големина е { $detail } MB
content-cause-damaged = датотеката е оштетена или нецелосна: { $detail }
content-cause-syntax = грешка во пишувањето: { $detail }
content-cause-newer = за верзијата { $detail } е потребно поново издание на Parlour
content-cause-guessed = прочитано како { $detail }; ако буквите изгледаат погрешно, зачувај ја датотеката како UTF-8
content-cause-unknown-key = непознат клуч „{ $detail }“
content-cause-misspelt = непознат клуч { $detail }
content-cause-missing-key = недостига „{ $detail }“
content-cause-wrong-type = „{ $detail }“ има погрешен вид вредност
content-cause-not-a-quiz = не се препознаени прашања: Parlour чита табели, Word и текстуални документи, JSON, YAML и TOML, и извози од Moodle, Anki, Quizlet, QTI и H5P
content-cause-no-header = ништо не покажува во која колона се точните одговори: додај заглавие, на пример „Прашање, Точен одговор, Погрешен 1, Погрешен 2“, или кажи што каде е, на пример „parlour content add FILE --columns prompt=A,answer=B,wrong=C:D“
content-cause-no-fields = не се најдени прашања со точни одговори: ако ги има, наведи ги нивните полиња, на пример --columns prompt=text,choices=options,answer=key
content-cause-no-choices = колоната { $detail } изгледа упатува на понудени одговори, но тие не се најдени: кажи каде се, на пример --columns choices=C:F
content-cause-save-as = ваква датотека ({ $detail }) не може да се прочита: зачувај ја табелата како XLSX или CSV
content-cause-no-questions = во датотеката нема прашања
content-cause-kind = прашања од видот „{ $detail }“ не може да се поставуваат
content-cause-unknown-kind = „{ $detail }“ не е вид на прашање: напиши choice, true-false, typed, several, number, match, order, gaps или card
content-cause-unfit = „{ $detail }“ не оди со другите клучеви на ова прашање
content-cause-not-a-pair = секој пар треба да има две страни, а „{ $detail }“ ги нема
content-cause-essay = есејско прашање нема точен одговор за проверка
content-cause-description = ова е текст без одговори, а не прашање
content-cause-braces = на прашањето му треба точно еден пар големи загради; пред секоја друга стави обратна коса црта
content-cause-no-prompt = прашањето нема текст
content-cause-no-key = не е означен точен одговор
content-cause-bad-key = одговорот „{ $detail }“ не е меѓу понудените
content-cause-ambiguous-key = одговорот „{ $detail }“ може да биде понуден одговор или негов реден број: наведи ја буквата
content-cause-choice-count = на прашањето му требаат од 2 до 8 понудени одговори, а ова има { $detail }
content-cause-empty-choice = еден понуден одговор нема текст
content-cause-extra-cells = редот има повеќе ќелии отколку што табелата има колони: стави во наводници текст што го содржи разделникот
content-cause-stray = овој ред не припаѓа на ниедно прашање
content-cause-missing = недостига датотеката „{ $detail }“
content-cause-media = прашањето се поставува без сликата или звукот „{ $detail }“
content-cause-not-a-picture = ова не е слика во познат формат (JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, SVG)
content-cause-variant = оваа варијанта на { $detail } не е поддржана: зачувај ја како JPEG или PNG
content-cause-avif = AVIF-слики не се поддржани: зачувај ја како JPEG или PNG
content-cause-too-many-pixels = сликата е преголема ({ $detail }): границата е 128 мегапиксели
content-cause-bad-address = „{ $detail }“ не е http- или https-адреса
content-cause-not-content = не е ниту квиз ниту слика
content-cause-aside = се смета за белешка за папката: ако е квиз, додај го посебно
content-cause-nothing-usable = тука нема квиз, слика или содржина за игра
content-cause-download = преземањето не успеа: { $detail }
content-cause-busy = серверот е зафатен: обиди се повторно за { $detail } мин.
content-cause-cancelled = откажано
content-cause-counts-from = точните одговори се броеви што може да се бројат од 0 или од 1: одреди со --columns first=0 или --columns first=1
content-cause-two-readings = датотеката може да се прочита на два начина; избери еден со „parlour content add ДАТОТЕКА --columns“: { $detail }
content-cause-no-column = нема колона или поле „{ $detail }“
content-cause-bad-columns = „{ $detail }“ не кажува како да се чита табелата: напиши како prompt=C,choices=D:F,answer=B,first=0
content-cause-sheet-unused = од листот „{ $detail }“ не се земени прашања
content-cause-locked = датотеката е заштитена со лозинка: зачувај копија без неа
content-cause-save-as-word = { $detail } датотеки не може да се читаат: зачувај го документот како Word (.docx) или како обичен текст
content-cause-item-count = за поврзување или подредување требаат од 2 до 20 ставки, а тука се { $detail }
content-cause-gap-count = во текстот треба по едно ___ за секој од одговорите ({ $detail }), најмногу 20
content-cause-not-a-number = „{ $detail }“ не е број
content-cause-repeated = „{ $detail }“ стои двапати, со различни одговори
content-cause-keys-disagree = точниот одговор е означен на два начина што не се согласуваат
content-cause-unclear = неговите делови не може да се разликуваат кај „{ $detail }“: запишете го како другите прашања, секој избор во посебен ред
content-cause-partly-read = „{ $detail }“ е изоставено од прашањето
content-cause-web-picture = сликата е на интернет, на „{ $detail }“: прашањето се поставува без неа додека не ги преземеш сликите на пакетот
content-cause-old-equation = содржи равенка во стариот формат на Equation Editor или MathType: претвори ги равенките во Word
content-cause-no-names = не се гледа во која колона се имињата на учениците: наслови ја „Име“, или две колони „Име“ и „Презиме“
content-cause-gave-up = датотеката е оштетена така што читањето запре
