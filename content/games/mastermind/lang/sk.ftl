# Model-translated.
title = Mastermind
tagline = Rozlúšti kód alebo prichyť podvodníka, ktorý ho vymyslel.
rules =
    Na vrchu dosky je ukrytý kód zo 4 guľôčok. Každá má jednu zo 6 farieb, očíslovaných od 1 do 6, a farby sa môžu opakovať. Na jeho nájdenie máš 12 riadkov.

    Vyplň riadok a skontroluj ho. Za každú guľôčku správnej farby na správnom mieste dostaneš červený kolík a za každú ďalšiu, ktorej farba je v kóde inde, biely kolík. Každá guľôčka sa počíta raz a kolíky neprezradia, ku ktorej patria.

    Pozor: v polovici hier je tvorca kódu podvodník a dáva nepravdivé odpovede. Podvodník zaklame aspoň raz v prvých troch odpovediach a najneskôr v šiestej si protirečí. Správny tip aj tak vyhráva.

    Kedykoľvek ho môžeš obviniť, čím sa hra skončí: vyhráš, ak podvádzal, a prehráš, ak nie.

    Výhry sa radia podľa počtu použitých riadkov. Obvinenie sa do rebríčka počíta, len ak máš dôkaz: všetkým odpovediam nevyhovuje žiadny kód.

option-rules = Tvorca kódu
rules-random = Tajomstvo
rules-random-about = Čestný alebo podvodník: zisti to. Počíta sa do rebríčka.
rules-honest = Čestný
rules-honest-about = Každá odpoveď je pravdivá. Mimo rebríčka.
rules-cheater = Podvodník
rules-cheater-about = Niektoré odpovede sú lži. Mimo rebríčka.
rows-used = Riadky

input-set = 1–6 alebo klik na farbu
effect-set = Zafarbiť aktívnu guľôčku
input-next = Medzerník, ← → alebo klik na guľôčku
effect-next = Vybrať aktívnu guľôčku
input-check = Enter
effect-check = Skontrolovať riadok
input-accuse = O
effect-accuse = Obviniť tvorcu kódu z podvádzania
input-restart = R
effect-restart = Začať znova s novým kódom
input-orbit = Ťahanie alebo W A S D
effect-orbit = Otočiť dosku
input-zoom = Koliesko alebo + −
effect-zoom = Priblížiť alebo oddialiť
input-home = Home
effect-home = Obnoviť pohľad

board = Doska
row = Riadok
ball = Riadok { $row }, guľôčka { $place }
ball-blank = bez farby
colour = Farba { $digit }
pegs = { $red } { $red ->
        [one] červený
        [few] červené
       *[other] červených
    }, { $white } { $white ->
        [one] biely
        [few] biele
       *[other] bielych
    }
reply = Riadok { $row }: { $pegs }
secret = Kód
secret-hidden = Kód je ukrytý
advice-fill = Stlač číslicu alebo farbu. Medzerník posúva ďalej.
advice-check = Riadok skontroluješ klávesom Enter.
incomplete = Pred kontrolou zafarbi všetky guľôčky.
check = Skontrolovať
accuse = Obviniť (O)
new-secret = Nový kód (R)
camera-home = Obnoviť pohľad
key-red = Správne miesto
key-white = Iné miesto

end-solved = Kód je rozlúštený!
end-solved-rows = Máš ho na { $count } { $count ->
        [one] riadok
        [few] riadky
       *[other] riadkov
    }.
end-out-of-rows = Riadky sa minuli
end-caught = Podvodník prichytený!
end-proven = Máš to dokázané na { $count } { $count ->
        [one] riadok
        [few] riadky
       *[other] riadkov
    }: týmto odpovediam nevyhovuje žiadny kód.
end-hunch = Dobré tušenie, ale bez dôkazu: odpovediam ešte nejaký kód vyhovoval.
end-slandered = Krivé obvinenie
end-honest = Tvorca kódu bol čestný.
end-cheater = { $count ->
        [0] Tvorca kódu bol podvodník, ale ešte nezaklamal.
        [one] Tvorca kódu bol podvodník a raz zaklamal.
        [few] Tvorca kódu bol podvodník a zaklamal { $count }-krát.
       *[other] Tvorca kódu bol podvodník a zaklamal { $count }-krát.
    }
lie = Riadok { $row } bol lož: { $told }. Pravda: { $truth }.
truth = Pravdivá odpoveď na riadok { $row }: { $pegs }
damaged-save = Uložená hra je poškodená.

## Faults in a user's files

repeats-needed = musí byť `true`: kód z { $length } rôznych hodnôt sa nedá zložiť z { $values }
impossible-reply = žiadny nesprávny pokus nemôže dostať takúto odpoveď: červené { $red }, biele { $white }
