# Model-translated.

columns-title = Ako čítať { $name }
columns-change = Zmeniť spôsob čítania
columns-save = Uložiť
columns-saved = Teraz v súbore: { $what }.
columns-waiting = Súbor { $name } čaká. Keď tu skončíš, zobrazí sa otázka, ako ho čítať.
columns-skip = Preskočiť
columns-skip-all = Preskočiť všetky ({ $count })

columns-doubt-two-readings = Dá sa to prečítať dvoma spôsobmi a tento je pravdepodobnejší. Skontroluj, či sú označené odpovede správne.
columns-doubt-base = Odpovede sú čísla a nič neukazuje, od čoho sa počítajú. Skontroluj, či sú označené odpovede správne.
columns-doubt-base-too = Odpovede sú čísla a aj to, od čoho sa počítajú, je len odhad.
columns-doubt-no-key = Nie je isté, kde sú správne odpovede. Nad každým stĺpcom urči, čo obsahuje, a skontroluj otázky.
columns-doubt-outdated = Uložený spôsob čítania už k súboru nesedí, preto je toto nový odhad. Skontroluj otázky.
columns-doubt-left-out = Z väčšiny riadkov nevznikla otázka. Nad každým stĺpcom urči, čo obsahuje, a skontroluj otázky.

columns-column = Stĺpec { $name }
columns-column-headed = Stĺpec { $name }: { $header }
columns-field = Pole { $name }
columns-part-question = Otázka
columns-part-answer = Odpoveď
columns-part-choice = Možnosť
columns-part-wrong = Nesprávna
columns-part-explanation = Vysvetlenie
columns-part-picture = Obrázok
columns-part-automatic = Automaticky
columns-part-ignore = Vynechať
columns-about-question = Znenie otázky
columns-about-answer = Správna odpoveď, jej písmeno alebo číslo
columns-about-choice = Medzi nimi je správna odpoveď
columns-about-wrong = Možnosť, ktorá nikdy nie je správna
columns-about-explanation = Zobrazí sa po odpovedi
columns-about-picture = Názov súboru alebo adresa obrázka
columns-about-automatic = Typ, náročnosť, značky a podobne
columns-about-ignore = Vôbec sa nepoužije

columns-keys = Odpoveď je uvedená ako
columns-keys-spoken = Odpoveď je uvedená ako: { $way }
columns-keys-text = Text
columns-keys-letter = Písmeno
columns-keys-from = Číslo od { $first }
columns-header = Hlavička
columns-header-none = Žiadna
columns-header-up = Hlavička je o riadok vyššie
columns-header-down = Hlavička je o riadok nižšie
columns-header-here = Riadok { $line } je hlavička
columns-separator = Oddeľovač
columns-separator-comma = Čiarka
columns-separator-semicolon = Bodkočiarka
columns-separator-tab = Tabulátor
columns-separator-bar = Zvislá čiara
columns-separator-auto = Automaticky
columns-row = Riadok { $line }
columns-row-header = Riadok { $line }, hlavička
columns-row-left-out = Riadok { $line }, vynechaný
columns-more-rows = { $count ->
    [one] … a ešte { $count } riadok
    [few] … a ešte { $count } riadky
   *[other] … a ešte { $count } riadkov
}
columns-page = Stĺpce { $first }–{ $last } z { $total }
columns-previous = Predchádzajúce stĺpce
columns-next = Ďalšie stĺpce
columns-group = Skupina { $number }
columns-sheet-previous = Predchádzajúci hárok
columns-sheet-next = Ďalší hárok
columns-sheet-used = Brať odtiaľto otázky
columns-sheet-unused = Odtiaľto sa otázky neberú.
columns-sheet-guessed = Spôsob čítania je len odhad.
columns-sheets-alike = { $count ->
    [one] Rovnako pre { $count } podobný hárok
    [few] Rovnako pre { $count } podobné hárky
   *[other] Rovnako pre { $count } podobných hárkov
}

columns-left-out = { $count ->
    [one] { $count } riadok vynechaný
    [few] { $count } riadky vynechané
   *[other] { $count } riadkov vynechaných
}
columns-so-far = V prvých riadkoch: { $what }. Počíta sa zvyšok…
columns-and-more = { $reason } (podobných: { $count })
columns-need-question = Označ stĺpec s otázkami.
columns-need-answer = Označ stĺpec so správnymi odpoveďami. Ak je jeden stĺpec vždy správny, označ ho ako „Odpoveď“ a ostatné možnosti ako „Nesprávna“.
columns-need-filled-answer = Stĺpec s odpoveďami je prázdny. Označ iný alebo odpovede doplň a súbor pridaj znova.
columns-need-fitting-answer = Odpovede neukazujú na žiadnu z možností. Skontroluj stĺpce; ak sú medzi možnosťami len nesprávne, označ ich ako „Nesprávna“.
columns-need-keys = Urči, či sa odpovede počítajú od 0, od 1, alebo sú to texty možností.
columns-need-header = Pod touto hlavičkou nie sú otázky. Skús iný riadok.
columns-cause-base = Správne odpovede sú čísla, ktoré sa môžu počítať od 0 alebo od 1.
columns-cause-two-readings = Súbor sa dá prečítať dvoma spôsobmi.
columns-cause-no-key = Nič neukazuje, kde sú otázky a ich správne odpovede.
columns-cause-no-choices = Stĺpec { $name } zrejme ukazuje na možnosti, ale tie sa nenašli.
columns-cause-ambiguous = odpoveď „{ $key }“ môže byť možnosť aj jej poradie
content-cause-no-sheet = hárok „{ $detail }“ neexistuje
