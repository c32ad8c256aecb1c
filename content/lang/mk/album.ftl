# Model-translated.

album-new = Нова категорија
album-create = Создај
album-edit = Уреди
album-name = Име на категоријата
album-search = Пребарај
album-none-found = Ниедна слика го нема тоа во насловот, името на датотеката или авторот.
album-empty = Сè уште нема слики. Довлечи неколку во овој прозорец, залепи една или притисни „Додај“.
album-title = Наслов
album-credit = Автор
album-licence = Лиценца

## Adding and removing

album-add-title = Додај слики, папка или zip
album-adding = Се додаваат слики…
album-paste = Залепи
album-pasted-name = Залепена слика
album-nothing-to-paste = Нема слика за лепење. Прво копирај слика или нејзината датотека.
album-delete-body = „{ $file }“ ќе се избрише од твојата папка со содржина и тоа не може да се врати. Започнатите игри ја задржуваат сликата.
album-hide-body = Датотеката не е во твојата папка со содржина, па сликата само ќе се скрие од игрите. Тука можеш повторно да ја прикажеш.
album-restore = Прикажи скриени ({ $count })
album-restored = Скриените слики се вратени.

## The crop

album-crop = Исечи
album-crop-frame = Делот што го добиваат игрите
album-crop-value = ширина { $width } %, висина { $height } %, { $left } % одлево и { $top } % одозгора
album-crop-reset = Цела слика
album-crop-done = Готово
album-crop-hint = Влечи ја рамката, нејзините рабови или агли. Самата фотографија не се менува.
album-crop-keys = Стрелки: помести · + −: големина · A D: ширина · W S: висина · Delete: цела слика
album-wrong-crop = на `crop` му требаат `left`, `top`, `width` и `height` во проценти, сите во рамките на сликата

## Saving

album-saved = Зачувано
album-saving = Се зачувува…
album-not-saved = Не е зачувано
album-unsaved = Твоите последни измени не се зачувани. { $fault }
album-retry = Обиди се повторно
album-unreadable = Тука ништо не може да се менува додека не се поправи оваа датотека. { $fault }
album-overtaken = Друга програма во меѓувреме го смени истото и нејзината измена останува. Не е зачувано: „{ $text }“
album-crop-overtaken = Друга програма во меѓувреме ја смени оваа слика, па твоето сечење не е зачувано.
album-file-busy = друга програма постојано ја менува
album-leave-title = Да се излезе без зачувување?
album-leave = Излези
