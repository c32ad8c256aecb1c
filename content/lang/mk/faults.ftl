# Model-translated.

## Where and what

fault-key-is = `{ $key }` { $cause }
fault-at-key = `{ $key }`: { $cause }
fault-and = { $list } и { $next }

## Kinds of value, in the nominative

fault-kind-nothing = празна вредност
fault-kind-flag = `true` или `false`
fault-kind-whole = цел број
fault-kind-number = број
fault-kind-text = текст
fault-kind-character = еден знак
fault-kind-list = список
fault-kind-keys = група клучеви
fault-kind-function = функција
fault-kind-other = вредност од друг вид
fault-given-text = текст („{ $text }“)

## Tables: these follow a key's name

fault-out-of-range = мора да биде од { $least } до { $most }, а не { $value }
fault-unknown-key = не е клуч на оваа табела; провери како е напишан
fault-outside-levels = мора да стои под наслов на ниво, како `[easy]`
fault-must-be = мора да биде { $value }

## Values

fault-mismatch = тука треба { $wanted }, а не { $given }
fault-unwanted = тука не може да стои { $given }
fault-unfit = оваа вредност не може да стои тука
fault-missing = недостига `{ $key }`
fault-none-of = `{ $name }` не е меѓу дозволените: { $known }
fault-length = бројот на ставки мора да биде { $wanted }, а не { $given }
fault-negative = бројот не смее да биде негативен, а е { $number }
fault-too-large = бројот { $number } е преголем
fault-too-small = бројот { $number } е премал
fault-number-too-large = некој број е преголем
fault-no-colour = `{ $name }` не е боја; напиши ја како `"#ab4526"`
fault-text-needed = тука треба текст, или по еден за секој јазик
fault-name-needed = тука треба име во наводници
fault-newer = за верзијата { $version } е потребен понов Parlour

## How a file is written

fault-curly-quotes = стави го текстот во прави наводници (")
fault-no-break-space = тука има нераскинливо празно место; внеси ги празните места одново
fault-decimal-comma = напиши го бројот со точка и без запирка, како 1.5
fault-unquoted = стави го текстот во наводници ("), а `true` и `false` пиши ги со мали букви
fault-open-quote = на текстот му недостига завршниот наводник
fault-open-bracket = една заграда е отворена, а не е затворена
fault-backslash = обратната коса црта во текст пиши ја двапати
fault-comma = недостига запирка или има една повеќе
fault-bad-number = бројот пиши го само со цифри, како 12 или 0.5, а текстот во наводници
fault-twice = овој клуч или наслов стои двапати во датотеката
fault-no-value = по знакот = нема ништо
fault-not-a-key = во редот треба клуч, = и вредност; клуч со празни места или со кирилица стави го во наводници
fault-too-deep = премногу загради стојат една во друга
fault-mistyped = провери дали тука недостига или е вишок наводник, заграда или запирка
fault-yaml-tab = вовлекувај со празни места, а не со табулатор
fault-yaml-layout = вовлечи го редот како соседните, а текст што има две точки или почнува со знак стави го во наводници
fault-tag-not-closed = по <{ $name }> нема </{ $name }>
fault-tag-not-opened = пред </{ $name }> нема <{ $name }>
fault-bad-tag = некоја ознака тука е погрешно напишана или нема пар; во текст пиши `&lt;` наместо <
fault-svg-twice = ознаката има `{ $name }` двапати
fault-svg-unquoted = стави прави наводници (") околу секоја вредност во ознаката
fault-svg-ampersand = пиши `&amp;` наместо &, а другите знаци какви што се
fault-svg-prefix = за `{ $prefix }:` треба `xmlns:{ $prefix }` во ознаката <svg>
fault-svg-root = првата ознака мора да биде `{ $tag }`
fault-svg-size = на цртежот му требаат `width` и `height` поголеми од 0
fault-svg-too-complex = цртежот има премногу делови, или премногу еден во друг
fault-ends-too-soon = завршува пред да се затворат заградите
fault-get-again = копирај ја, преземи ја или извези ја повторно
fault-no-part = недостига { $name }
fault-no-anki-table = збирката нема табела `{ $name }`
fault-no-note-type = недостига типот на белешката
fault-no-sheet = недостига еден лист
fault-no-cell-text = недостига текстот на една ќелија
fault-no-pixels = нема пиксели
fault-cut-part = еден нејзин дел е пресечен
fault-cut-record = еден запис е пресечен
fault-cut-sheet = завршува среде лист
fault-cut-picture = завршува среде сликата
fault-overlong-entry = една ставка се отпакува во повеќе од наведената големина
fault-picture-altered = една слика во неа е изменета
fault-misnamed = играта нема датотека со ова име; дали треба „{ $meant }“?
fault-no-game = не е инсталирана игра со име „{ $game }“
fault-game-died = играта запре: { $cause }
fault-no-such-table = играта нема табела со ова име

## Translations

fault-message-layout = на пораката ѝ треба име на латиница, = и текст; следните редови вовлечи ги
fault-message-default = точно пред еден облик на пораката треба ѕвездичка, како во `*[other]`
fault-message-braces = големите загради одат во пар и содржат име, како `$count`
fault-message-too-deep = една порака има повеќе од { $limit } загради

## Scripts

fault-script-ends = скриптата завршува прерано; дали некоја заграда не е затворена?
fault-script-missing-sign = тука или малку пред тоа недостига `{ $sign }`
fault-script-stray-sign = `{ $sign }` не може да стои тука
fault-script-twice = `{ $name }` е наведено двапати
fault-script-name-needed = тука треба име
fault-script-needs = на скриптата ѝ треба функција `fn { $name }(args)`
fault-no-usual-function = нема ниту една од функциите на скриптата на играта: { $names }
fault-script-unknown-name = тука ништо не се вика `{ $name }`; провери како е напишано
fault-script-no-key = тука нема клуч `{ $key }`
fault-script-misspelt-key = тука нема клуч `{ $key }`; дали треба `{ $meant }`?
fault-script-hint = { $cause } (види и ред { $line }: { $hint })
fault-script-no-function = нема функција `{ $name }`
fault-script-function-misused = нема функција `{ $name }` што прима { $kinds }
fault-script-sign-misused = `{ $name }` не може да се користи со { $kinds }
fault-script-list-needed = тука треба список
fault-script-no-item = нема ставка { $index }: должината е { $length }, а се брои од 0
fault-script-constant = `{ $name }` не може да се менува
fault-script-zero = број се дели со нула
fault-script-no-result = оваа пресметка нема резултат
fault-script-misused = овој чекор не може да се изврши
fault-script-thrown = скриптата запре со пораката „{ $words }“
fault-script-rand = во `{ $call }` првиот број е поголем
fault-script-pick = `pick` доби празен список
fault-script-sleep = скрипта не може да користи `sleep`
fault-script-import = скрипта не може да користи `import`
fault-script-endless = скриптата не заврши за { $limit } чекори; дали некој циклус е бесконечен?
fault-script-memory = скриптата зазеде повеќе од { $limit } MB меморија
fault-script-too-long = скриптата зазеде премногу меморија: некој текст или список е предолг
fault-script-too-deep = функциите на скриптата се повикуваат една со друга премногу длабоко
fault-returned = `{ $function }` врати погрешен вид вредност: { $cause }
fault-script-nested = скриптата врати нешто премногу длабоко вгнездено
fault-script-not-finite = скриптата врати број што не е конечен; дали нешто се дели со нула?
fault-script-not-data = скриптата врати { $kind }, а не обични податоци

## Kinds of question that cannot be asked

fault-unasked-adaptive = приспособливо
fault-unasked-audio = звучно
fault-unasked-calculated = пресметано
fault-unasked-composite = сложено
fault-unasked-hotspot = место на слика
fault-unasked-nested-ordering = вгнездено подредување
fault-unasked-open-range = отворен опсег
fault-unasked-pattern = регуларен израз

## Files and downloads: the end of a sentence

fault-not-found = датотеката или нејзината папка не постои
fault-not-allowed = немаш дозвола за тоа
fault-read-only = дискот е само за читање
fault-disk-full = дискот е полн
fault-file-too-large = датотеката е преголема за дискот
fault-exists = таму веќе има нешто со тоа име
fault-is-a-folder = тоа е папка, а не датотека
fault-not-a-folder = има датотека таму каде што треба папка
fault-bad-name = името е предолго или има недозволени знаци
fault-busy = ја користи друга програма
fault-no-memory = нема доволно меморија
fault-bad-data = податоците се оштетени или нецелосни
fault-system-code = системот одби, со код { $code }
fault-system-words = системот вели „{ $words }“
fault-not-watched = системот не дозволува следење на промените
fault-timed-out = одговорот не стигна навреме
fault-unreachable = серверот е недостапен; провери ја врската
fault-server-refused = серверот одговори со код { $code }
fault-server-garbled = одговорот на серверот е неразбирлив
fault-bad-address = адресата е погрешно напишана
fault-proxy-refused = прокси-серверот на мрежата ја одби врската
fault-insecure = не може да се воспостави безбедна врска; провери го датумот на компјутерот
fault-reader-slow = траеше повеќе од { $seconds } секунди
fault-reader-memory = бара премногу меморија
fault-reader-crashed = нешто во неа го прекина читањето
fault-reader-died = читањето прекина: { $cause }

## Why a game cannot go on

fault-damaged-save = Зачуваната игра е оштетена.
fault-newer-save = За оваа зачувана игра е потребна понова верзија на играта.
fault-older-save = Оваа верзија на играта не може да чита игри зачувани во верзија { $version }.
fault-no-table = Табелата { $name }.toml недостига или го нема ова ниво.
fault-no-script = Недостига скриптата { $name }.
fault-no-picture = Сликата недостига.
fault-no-pictures = Категоријата нема слики.
fault-misunderstood = Играта и Parlour не можеа да се разберат.

## How a game ended: these finish crash-other, plugin-refused-died and fault-reader-died

fault-died-panic = внатрешна грешка „{ $message }“
fault-died-signal = пад со { $signal }
fault-died-stack = премногу вгнездени повици
fault-died-timeout = нема одговор
fault-died-memory = снема меморија
fault-died-garbled = стигна порака што не може да се прочита
fault-died-oversized = стигна порака поголема од дозволените { $limit } MB
fault-died-exit = излез со код { $status }
fault-died-unstarted = стартувањето не успеа: { $cause }
fault-died-unloaded = вчитувањето не успеа ({ $reason })

## Scenes

fault-scene-too-large = сцената има повеќе од { $limit } елементи
fault-scene-too-deep = сцената е вгнездена во повеќе од { $limit } нивоа
fault-scene-out-of-order = еден елемент стои пред оној што го содржи
fault-scene-node-not-finite = големината или местото на елементот `{ $id }` не е конечен број
fault-scene-not-finite = големината или местото на еден елемент не е конечен број
fault-scene-question = едно прашање има повеќе од { $limit } делови

## Libraries and their manifests

fault-library-needs = потребно е „{ $name }“, што не е инсталирано
fault-library-needs-another = потребна е друга библиотека, која не е инсталирана
fault-library-newer-system = направена е за понов систем
fault-library-unfit = оштетена е, направена е за друг систем или стои каде што не смеат да работат програми
fault-manifest-name = `{ $name }` не е исправно име: користи до 48 мали латинични букви, цифри, `-` и `_`
fault-manifest-twice = две опции се викаат `{ $key }`: преименувај една
fault-manifest-seats = има повеќе од осум места за играчи: отстрани некои
fault-manifest-no-choices = опцијата `{ $key }` нема избори: додај некои
fault-manifest-default = опцијата `{ $key }` не може да биде `{ $value }`: поправи го нејзиното `starts_as`
fault-manifest-outside = патеката на една датотека во `carry!` излегува од нејзината папка
