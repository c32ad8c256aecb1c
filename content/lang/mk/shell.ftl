# Model-translated.

language-name = Македонски

## Words used everywhere

back = Назад
cancel = Откажи
save = Зачувај
open = Отвори
remove = Отстрани
loading = Се вчитува
page-previous = Претходна страница
page-next = Следна страница
notice-dismiss = Затвори
notice-more = Уште { $count }
problem-at-line = { $file }, ред { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Profiles

welcome = Добре дојде во Parlour
welcome-about = Кој игра? Внеси име и избери лик.
welcome-go = Ајде да играме
profiles = Профили
profile-name = Име
profile-add = Нов профил
profile-change = Измени профил
profile-change-named = Измени го профилот { $name }
profile-remove-named = Отстрани го профилот { $name }
profile-remove-about = Со профилот се бришат и неговите резултати и незавршени игри. Тоа не може да се врати.
profile-current = Игра сега
profile-last = Последниот профил не може да се отстрани.
name-empty = Прво внеси име.
name-taken = Друг профил го има тоа име. Избери друго.
name-unfit = Името има најмногу { $most } знаци, во еден ред.
avatar-fox = Лисица
avatar-owl = Був
avatar-cat = Мачка
avatar-bear = Мечка
avatar-rabbit = Зајак
avatar-frog = Жаба
avatar-panda = Панда
avatar-lion = Лав
avatar-penguin = Пингвин
avatar-dog = Куче
avatar-pig = Прасе
avatar-koala = Коала

## The launcher

launcher-content = Содржина
launcher-plugins = Приклучоци
launcher-empty = Сè уште нема игри. Додај игра во „Приклучоци“.
continue = Продолжи
continue-game = Продолжи: { $game }
open-saved = Отвори зачувана игра

## Challenges

challenge-title = Имаш код?
challenge-about = Одиграј ја истата партија како другарче или како твојот клас.
challenge-code = Код за предизвик
challenge-go = Прифати го предизвикот
challenge-copy = Копирај го кодот
challenge-copied = Кодот е копиран.
challenge-invalid = Тоа не е код за предизвик. Провери ја секоја буква.
challenge-no-game = Овој код е за игра што не е инсталирана тука.
challenge-ready = Предизвикот е подготвен. Притисни „Нова игра“.
challenge-other-version = Кодот е направен со друга верзија на играта, па партијата може да е различна.
challenge-other-content = Содржините тука не се исти како таму каде што е направен кодот, па партијата ќе биде различна.

## Set-up

new-game = Нова игра
tutorial = Научи да играш
rules = Правила
controls = Контроли
controls-common = Во секоја игра
control-tab = Движење низ копчињата
setup-replaces = Новата игра ја заменува незавршената.
setup-replaces-latest = Новата игра ја заменува првата во списокот на незавршени.
unfinished-game = { $moves ->
        [one] { $moves } потег
       *[other] { $moves } потези
    } · { $time }
unfinished-copy = Копија · { unfinished-game }
option-difficulty = Тежина
option-opponent = Противник
option-category = Слики
option-packs = Пакети прашања
difficulty-easy = Лесно
difficulty-medium = Средно
difficulty-hard = Тешко
pack-endless = Секој пат нови прашања
pack-size = { $count ->
    [one] { $count } прашање
   *[other] { $count } прашања
}
category-size = { $count ->
    [one] { $count } слика
   *[other] { $count } слики
}
picture-random = Изненади ме
picture-crop = Помести го квадратот
seat-people = Или друг човек на овој компјутер:
seat-nobody = Никој
seat-empty = Прво избери кој игра на секое место.
forfeit-title = Да се предаде незавршената игра?
forfeit-about = Во неа веќе има твој потег, па почнувањето нова се смета за пораз.
forfeit = Предај и почни

## Play

undo = Врати потег
redo = Повтори потег
hint = Помош
help-unranks = Победата по ова не се рангира
copy-earlier = Оваа постара зачувана игра е копија. Ако ја играш, победата не се рангира, ни тука ни во самата игра.
copy-unseen = Оваа игра е почната на друго место или од некој друг, па не се рангира.
timed-question-left = Играта е напуштена за време на прашање на време, па тоа се смета за промашено.
pause = Пауза
resume = Продолжи
thinking = Размислува
paused = Пауза
paused-about = Секој потег е зачуван. Можеш да излезеш и да продолжиш подоцна.
retry = Истата пак
restart = Одново
leave = Излези
save-to-file = Зачувај во датотека
hand-over = { $name }, ти си на ред
hand-over-about = Другите нека не гледаат: она што следи е тајна.
hand-over-ready = Може
not-saved = Оваа игра не се зачувува: { $cause }. Можеш да продолжиш; ослободи простор или зачувај ја во датотека на друго место.
not-saved-yet = Оваа игра не се зачувува: { $cause }. Можеш да продолжиш; потезите ќе се запишат штом ќе биде можно.
unwritten = Последните потези или поставки сè уште не се зачувани: { $cause }. Ќе се запишат штом ќе биде можно.
quit-unsaved-title = Излез без зачувување?
quit-unsaved-about = Последните потези или поставки не се зачувани: { $cause }. Ако излезеш сега, ќе се изгубат.
quit-unsaved = Сепак излези
leave-unsaved-title = Да се напушти без зачувување?
leave-unsaved-about = Оваа игра не е зачувана: { $cause }. Може да се изгуби кога Parlour ќе се затвори, освен ако прво не ја зачуваш во датотека.
leave-unsaved = Сепак напушти
picture-missing = На играта { $game } ѝ недостига сликата „{ $name }“.

## When a game fails

crash-title = Играта запре
crash-panic = Играта { $game } наиде на внатрешна грешка: { $detail }
crash-timeout = Играта { $game } престана да одговара и е прекината.
crash-memory = Играта { $game } остана без меморија и е прекината.
crash-other = Играта { $game } запре: { $detail }.
crash-scene = Играта { $game } испрати сцена што не може да се прикаже: { $detail }.
crash-refused = Играта { $game } не може да продолжи: { $detail }
crash-safe = Твоите потези досега се зачувани.
crash-again = Веќе запре на ова место. Можеби ќе помогне еден потег назад.
crash-log = На авторот ќе му треба дневникот: { $file }
crash-recover = Продолжи од последниот потег
crash-step-back = Потег назад

## The end of a game

end-won = Победа!
end-lost = Крај на играта
end-draw = Нерешено
end-winner = { $name } победува!
end-placed = Честитки! Го освојуваш { $place }. место.
play-again = Играј пак
unranked-rules = Не се рангира: ваков начин на игра или ваков крај нема рангирање.
unranked-assisted = Не се рангира, бидејќи е користено враќање потег, помош или постара зачувана игра.
unranked-known-deal = Не се рангира, бидејќи оваа партија веќе ја имаш играно.
unranked-unseen = Не се рангира, бидејќи играта е почната на друг компјутер или од некој друг.
unranked-other-rules = Не се рангира, бидејќи една од скриптите на играта е сменета или не успеа по почетокот.
unranked-second-ending = Не се рангира, бидејќи оваа игра веќе еднаш заврши.

## Rankings and replay

rankings = Ранг-листа
rankings-empty = Сè уште нема резултати. Заврши игра без враќање потези и без помош, и ќе се појави тука.
rankings-people = Меѓу луѓе
rankings-other-rules = Играно со други вредности на правилата или со други прашања
rankings-deal = Први обиди на споделената партија { $name }
rankings-this-deal = Оваа партија
rankings-deal-about = Споделената партија има своја табела, со првиот обид на секого.
rankings-to-beat = Најдобри на оваа партија
rankings-recent = Твоите последни игри
rankings-score = Резултат
rankings-wins = Победи
rankings-draws = Нерешени
rankings-losses = Порази
rankings-points = Поени
verdict-won = Победа
verdict-lost = Пораз
verdict-draw = Нерешено
export = Извези резултати
replay = Снимка
replay-of = Снимка: { $game }
replay-play = Пушти
replay-step = Потег
replay-first = На почеток
replay-previous = Еден потег назад
replay-next = Еден потег напред
replay-last = На крај
replay-remarks = Потези што вреди да се погледнат:

## Settings

settings = Поставки
settings-language = Јазик
settings-system = Како системот
settings-appearance = Изглед
settings-light = Светол
settings-dark = Темен
settings-text-size = Големина на текстот
settings-display = Приказ
settings-reduced-motion = Помалку движење
settings-full-screen = Цел екран
settings-about = Parlour { $version }. Сликите ги нацрта, а преводите ги направи модел со вештачка интелигенција.

## Files and the store

file-path = Име или патека на датотеката
file-browse = Прелистај…
file-drop = Можеш и да ја повлечеш датотеката врз прозорецот.
file-destination = Ќе се зачува како { $file }
file-name-forbidden = Windows не го дозволува ова име. Изостави ги : * ? " < > | и не користи име на уред, како CON.
file-exists = { $file } веќе постои. Замени ја или внеси друго име.
file-replace = Замени
file-written = Зачувано како { $file }
file-unwritten = { $file } не може да се запише: { $cause }. Избери друга папка.
open-failed = { $file } не може да се отвори: { $cause }.
continue-failed = Играта не може да продолжи: { $cause }.
save-damaged = Зачуваната игра е оштетена.
store-refused = Игрите и резултатите не се зачувуваат, бидејќи { $file } не може да се користи: { $cause }. Датотеката е оставена каква што е; премести ја за да почнеш одново.
store-failed = Тоа не може да се зачува или прочита: { $cause }.
store-unwritten = Последните потези или поставки не можеа да се зачуваат: { $cause }.
cause-in-use = отворена е во друг прозорец
cause-newer = потребен е понов Parlour
cause-save-too-large = зачувана игра може да има најмногу { $most } MB
cause-foreign = не е датотека на Parlour
cause-damaged = оштетена е или нецелосна
cause-locked = друга програма ја заклучила базата на податоци
cause-slow = дискот одговара бавно
cause-full = дискот е полн
cause-read-only = запишувањето не е дозволено
cause-disk = дискот не може да се чита или запишува
cause-database = базата на податоци не го прифати тоа
cause-no-game = играта „{ $game }“ не е инсталирана
