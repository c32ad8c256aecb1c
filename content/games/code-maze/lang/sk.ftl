# Model-translated.

title = Bludisko kódu
tagline = Nájdi cestu z bludiska. Za správne odpovede získaš nápovedy.
rules =
    Doveď Saru alebo Lidiu z ľavého horného rohu bludiska k bráne vpravo dole skôr, než vyprší čas.

    Každých 30 sekúnd príde otázka. Kým je otvorená, bludisko je skryté a hodiny stoja. Za správnu odpoveď získaš nápovedu: krátku stopu po najkratšej ceste von. Po nesprávnej uvidíš tú správnu.

    Prehráš, keď vyprší čas, alebo keď má prísť otázka a úroveň už žiadnu nemá.

    Skóre je tvoj čas v sekundách plus 10 za každú nesprávnu odpoveď. Tri najnižšie skóre z každej obťažnosti vstúpia do Siene slávy.

option-heroine = Hrdinka
heroine-sara = Sara
heroine-lidia = Lidia
option-timed-answers = Časový limit na odpoveď
option-timed-answers-about = Odpoveď, ktorá nepríde včas, sa ráta ako nesprávna.
level = { $columns }×{ $rows } políčok, { $questions ->
        [one] { $questions } otázka
        [few] { $questions } otázky
        [many] { $questions } otázky
       *[other] { $questions } otázok
    }, { $time }
no-questions = Vybrané balíky nemajú použiteľné otázky. Vyber iný balík.
damaged = Uložená hra je poškodená.

keys-walk = Šípky alebo WASD
keys-click = Kliknutie
control-walk = Chôdza; podržaním ideš ďalej
control-click = Chôdza po rovnej chodbe
control-choose = Výber odpovede
control-continue = Odoslanie napísanej odpovede alebo pokračovanie

name = Hráč
time = Čas
time-of = Čas (z { $limit })
right = Správne
wrong = Nesprávne
score = Skóre
hall-of-fame = Sieň slávy
next-question = Ďalšia otázka
time-left = Zostáva

garden = Bludisko zo živého plota
exit = Východ
direction-up = hore
direction-right = doprava
direction-down = dole
direction-left = doľava
walk = Choď { $cells ->
        [one] { $cells } políčko
        [few] { $cells } políčka
        [many] { $cells } políčka
       *[other] { $cells } políčok
    } { $direction }
advice-turn = Choď { $cells ->
        [one] { $cells } políčko
        [few] { $cells } políčka
        [many] { $cells } políčka
       *[other] { $cells } políčok
    } { $direction }, potom { $turn }.
advice-exit = Choď { $cells ->
        [one] { $cells } políčko
        [few] { $cells } políčka
        [many] { $cells } políčka
       *[other] { $cells } políčok
    } { $direction } k východu.
trail = Stopa: { $direction }
surroundings = Stĺpec { $column }, riadok { $row }. Voľné: { $ways }.
list-of-ways = { $first }, { $second }

question-number = Otázka { $number }
question-of = Otázka { $number } z { $count }
seconds-left = { $seconds } s
verdict-right = Správne! Získavaš nápovedu.
verdict-late = Neskoro
walk-on = Pokračovať

won = Našla sa cesta von!
won-line = Čas { $time }, skóre { $score }.
lost-time = Čas vypršal
lost-questions = Otázky sa minuli
review = Tvoje otázky
show-map = Celé bludisko
hide-map = Späť do záhrady
map = Mapa bludiska
map-walked = Tvoja cesta
map-shortest = Najkratšia cesta

## Faults in a user's files

limit-out-of-reach = { $limit } sa nedá dosiahnuť: otázky sa minú v čase { $end } a tým sa hra končí
questions-do-not-fit = s hodnotou { $questions } sa nezmestí do časového limitu { $limit }, v ktorom je miesto na { $asked }; pre všetky nastav `time_limit = { $needed }`
