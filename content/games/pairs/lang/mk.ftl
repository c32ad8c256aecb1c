# Model-translated.
title = Парови
tagline = Преврти две карти и запомни каде им се паровите.
rules =
    Картите лежат свртени надолу и секоја има еден пар: истата слика или одговорот на нејзиниот поим.

    Преврти две карти. Ако одат заедно, твои се и играш повторно. Ако не, се враќаат, а на ред е следниот играч.

    Победува оној што на крајот има најмногу парови. Компјутерот ги памети само картите што ги виделе сите.

    За ранг-листата секој твој пар носи 100 поени, а секое промашување одзема 10. Нема враќање потег.

option-cards = Карти
cards-animals = Животни
cards-animals-about = Дванаесет мили лица.
cards-pictures = Слики
cards-pictures-about = Од категорија или твои фотографии.
cards-terms = Поими
cards-terms-about = Поими и одговори од квиз-пакет.
option-pairs = Парови
option-players = Играчи
option-second = Втор играч
option-third = Трет играч
option-fourth = Четврти играч
second-easy-about = Памети 3 карти.
second-medium-about = Памети 8 карти.
second-hard-about = Ништо не заборава.
third-easy-about = Памети 3 карти.
third-medium-about = Памети 8 карти.
third-hard-about = Ништо не заборава.
fourth-easy-about = Памети 3 карти.
fourth-medium-about = Памети 8 карти.
fourth-hard-about = Ништо не заборава.

input-click = Клик на карта или Enter
effect-turn = Ја превртува
input-arrows = Стрелки
effect-choose = Избор на карта

too-few-pictures = Оваа категорија има само една слика. Додај уште или избери друга.
too-few-terms = Овие пакети имаат премалку кратки поими и одговори со обични зборови. Избери други.

found = Парови
misses = Промашувања
card = Карта { $number }
card-down = свртена надолу
card-won = { $face }, спарена
seat = { $player }: парови
seat-to-move = { $player }, на потег: парови
turned = { $player }, карта { $card }: { $face }
matched = { $player }, карта { $card }: { $face }. Пар!
missed = { $player }, карта { $card }: { $face }. Не е пар.
tally = Парови: { $pairs }. Промашувања: { $misses }. Поени: { $points }.
