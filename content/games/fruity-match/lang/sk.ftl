# Model-translated.
title = FruityMatch
tagline = Ukry štyri kusy ovocia a odhaľ súperove skôr než on tvoje.
rules =
    Každý hráč tajne vyloží 4 rôzne druhy ovocia a kombináciu zamkne. Počítač si svoju vyžrebuje a tvoju nikdy nevidí.

    Potom striedavo hádate tajomstvo toho druhého. Naplň taniere, pokojne aj s opakovaním, a klikni na obrúsok. Okrúhle modré číslo hovorí, koľko kusov ovocia je správnych a na správnom mieste; hranaté čierne, koľko ďalších je správnych, ale na inom mieste.

    Hra sa vyhodnotí, keď máte obaja rovnaký počet pokusov. Ak tajomstvo odhalil len jeden, vyhráva. Ak obaja, alebo po 10 riadkoch nikto, je remíza. Ťahy sa nedajú vrátiť.

    V rebríčku je za výhru 10 bodov, za remízu 5 a za prehru nič.

opponent-casual = Pohodár
opponent-knuth = Knuth
opponent-optimal = Optimálny
about-casual = Zábudlivý: pamätá si { $percent } % toho, čo zistil.
about-knuth = Opatrný: vždy sa pripraví na najhoršiu odpoveď.
about-optimal = Nemilosrdný: v priemere potrebuje najmenej pokusov.

input-drag = Potiahni ovocie alebo klikni naň a potom na tanier
effect-drag = Položiť ho na ten tanier
input-serve = 1–6, dvojklik alebo pravý klik na ovocie
effect-serve = Položiť ho na prvý voľný tanier
input-remove = Odtiahnutie z taniera, pravý klik alebo Backspace
effect-remove = Odobrať ovocie
input-clear = Delete
effect-clear = Vyprázdniť taniere
input-submit = Klik na obrúsok alebo Enter
effect-submit = Odoslať pokus; Enter zamkne aj tajomstvo

fruit-orange = Pomaranč
fruit-watermelon = Melón
fruit-grapes = Hrozno
fruit-lemon = Citrón
fruit-apple = Jablko
fruit-peach = Broskyňa
fruit-list = { $list }, { $next }

row = Riadok
plate = Tanier { $number }
plate-empty = prázdny
lock = Zamknúť kombináciu
napkin = Obrúsok: odoslať pokus
napkin-tag = Podávať
count-blue = Dobré miesto
count-black = Iné miesto
guess = { $name }, riadok { $row }: { $fruits }. Na správnom mieste: { $blue }. Na inom mieste: { $black }.
secret-of = Tajomstvo hráča { $name }: { $fruits }

note-hiding = Vyberá tajomstvo
note-guessing = Je na ťahu
note-waiting = Čaká
note-solved = Uhádnuté!
note-unsolved = Neuhádnuté

menu-hide = { $name }, vyber tajomstvo
menu-guess = { $name }, si na ťahu
menu-computer = { $name } háda…
advice-different = Polož na taniere { $count } { $count ->
        [few] rôzne druhy
       *[other] rôznych druhov
    } ovocia: potiahni ich alebo stlač čísla.
advice-fill = Potiahni ovocie na červené taniere, dvakrát naň klikni alebo stlač číslo.
advice-held = Teraz klikni na tanier.
advice-lock = Zamknutím kombináciu ukryješ.
advice-napkin = Klikni na obrúsok alebo stlač Enter.
objection-repeat = Ovocie sa v tajomstve nesmie opakovať. Odtiahni jedno z taniera.
objection-empty = Najprv daj ovocie na každý tanier.
last-chance = { $name } to má! Posledný pokus na remízu.

end-sole = Odhalené bolo len jedno tajomstvo, v { $row }. riadku.
end-both = Obe tajomstvá boli odhalené v { $row }. riadku.
end-full = Stôl je plný a nikto nič neodhalil.
damaged-save = Uložená hra je poškodená.

## Faults in a user's files

bad-fruit-name = musí obsahovať názvy z písmen, číslic a `-`, nie `{ $name }`
named-twice = obsahuje `{ $name }` dvakrát
impossible-length = nie je možné: tajomstvo má od 2 do { $most } miest, nie { $given }
impossible-values = nie je možné: na výber musí byť od 2 do { $most } hodnôt, nie { $given }
too-few-values = nie je možné: tajomstvo z { $length } rôznych hodnôt sa nedá zložiť z { $values }
recall-unused = má význam iba pre stratégiu `casual`
