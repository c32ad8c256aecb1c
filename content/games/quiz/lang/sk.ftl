# Model-translated.

title = Kvíz
tagline = Napíš si test, precvič si chyby alebo hraj v tímoch.
rules =
    Test položí každú otázku raz a končí sa výsledkom a prehľadom. Počíta sa len celkom správna odpoveď. Ak je hodnotenie na konci, až do odovzdania sa môžeš vrátiť a ktorúkoľvek odpoveď zmeniť.

    Precvičovanie si pamätá tvoje odpovede zo všetkých hier. Najprv sa pýta na chyby, potom na to, čo čoskoro zabudneš, a nakoniec na nové. Patria sem aj kartičky.

    Na projektore tímy odpovedajú nahlas alebo na papier. Učiteľ odhalí odpoveď a dá bod každému tímu, ktorý ju vedel.

option-mode = Spôsob hry
mode-test = Test
mode-test-about = Každá otázka raz, na výsledok.
mode-practice = Precvičovanie
mode-practice-about = Najprv chyby, potom čo je na rade.
mode-projector = Projektor
mode-projector-about = Tímy pri jednej veľkej obrazovke.
option-count = Otázky
count-all = Všetky
option-order = Poradie otázok
order-shuffled = Náhodné
order-fixed = Ako v balíku
option-feedback = Hodnotenie
feedback-at-once = Po každej odpovedi
feedback-at-once-about = Odpoveď sa nedá zmeniť.
feedback-at-end = Na konci
feedback-at-end-about = Až do odovzdania sa dá vracať.
option-minutes = Časový limit v minútach
minutes-none = Žiadny
option-teams = Tímy
no-questions = Vybrané balíky nemajú použiteľné otázky. Vyber iný balík.
only-cards = Vybrané balíky majú len kartičky, ktoré test nevie ohodnotiť. Vyber „Precvičovanie“.
damaged = Uložená hra je poškodená.

control-digits = Vyber odpoveď; na projektore daj bod tomu tímu
control-enter = Potvrď napísanú odpoveď alebo pokračuj
control-page-down = Ďalšia otázka; na projektore odpoveď a potom tímy po poradí
control-page-up = Späť; na projektore bod pre označený tím

right = Správne
answered = Zodpovedané
time = Čas
time-left = Zostáva
score = Výsledok
question-of = Otázka { $number } z { $count }
question-number = Otázka { $number }
next = Ďalej
previous = Späť
finish = Dokončiť
standing-answer = Tvoja odpoveď: { $answer }
standing-pictures = Táto otázka už má odpoveď.
passed = Táto otázka je preskočená.
overview = Všetky otázky
overview-title = Môžeš odovzdať?
overview-complete = Každá otázka má odpoveď. Vyber niektorú, ak ju chceš zmeniť.
overview-unconfirmed = Otázky, pri ktorých nebolo stlačené „Odpovedať“: { $count }. To, čo je v nich vyplnené, sa aj tak počíta.
overview-open = Otázky bez odpovede: { $count }. Vyber niektorú a vráť sa k nej.
hand-in = Odovzdať
mark-open = bez odpovede
mark-answered = zodpovedaná
mark-right = správne
mark-wrong = nesprávne
review = Prehľad
review-about = Vyber otázku a uvidíš jej odpoveď.
back-to-score = Späť na výsledok
end-score = Správne: { $right } z { $count }
end-sealed = Test sa skončil.
end-out-of-time = Čas vypršal.
end-practised = Nabudúce prídu chyby ako prvé.
end-practised-all = Každá sa vráti, keď bude na rade.

reveal = Ukázať odpoveď
give-points = Číslo tímu mu dá bod. Ovládačom: Page Up pre označený, Page Down na ďalší.
scores = Body
scores-after = Body po { $number } z { $count }
to-podium = Na stupne víťazov
standing = { $place }. { $team }
points = { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodov
    }
end-team = Vyhrávajú { $team }!
end-tie = O prvé miesto sa delia!
team-fox = Líšky
team-owl = Sovy
team-frog = Žaby
team-penguin = Tučniaky
team-lion = Levy
team-pig = Prasiatka
team-koala = Koaly
team-bear = Medvede
