# Model-translated.

## Where and what

fault-key-is = `{ $key }` { $cause }
fault-at-key = `{ $key }`: { $cause }
fault-and = { $list } a { $next }

## Kinds of value, in the nominative

fault-kind-nothing = prázdna hodnota
fault-kind-flag = `true` alebo `false`
fault-kind-whole = celé číslo
fault-kind-number = číslo
fault-kind-text = reťazec znakov
fault-kind-character = jeden znak
fault-kind-list = zoznam
fault-kind-keys = skupina kľúčov
fault-kind-function = funkcia
fault-kind-other = hodnota iného druhu
fault-given-text = reťazec znakov („{ $text }“)

## Tables: these follow a key's name

fault-out-of-range = musí byť od { $least } do { $most }, nie { $value }
fault-unknown-key = nie je kľúčom tejto tabuľky; skontroluj, ako je napísaný
fault-outside-levels = musí stáť pod nadpisom úrovne, napríklad `[easy]`
fault-must-be = musí byť { $value }

## Values

fault-mismatch = tu musí byť { $wanted }, nie { $given }
fault-unwanted = tu nemôže byť { $given }
fault-unfit = táto hodnota sem nepatrí
fault-missing = chýba `{ $key }`
fault-none-of = `{ $name }` nie je medzi povolenými: { $known }
fault-length = počet položiek musí byť { $wanted }, nie { $given }
fault-negative = číslo nesmie byť záporné, ale je { $number }
fault-too-large = číslo { $number } je príliš veľké
fault-too-small = číslo { $number } je príliš malé
fault-number-too-large = niektoré číslo je príliš veľké
fault-no-colour = `{ $name }` nie je farba; zapíš ju takto: `"#ab4526"`
fault-text-needed = tu musí byť jedno znenie alebo po jednom pre každý jazyk
fault-name-needed = tu musí byť názov v úvodzovkách
fault-newer = verzia { $version } vyžaduje novší Parlour

## How a file is written

fault-curly-quotes = použi rovné úvodzovky (")
fault-no-break-space = je tu pevná medzera; napíš medzery znova
fault-decimal-comma = napíš číslo s bodkou a bez čiarky, napríklad 1.5
fault-unquoted = slová daj do úvodzoviek (") a `true` a `false` píš malými písmenami
fault-open-quote = chýbajú koncové úvodzovky
fault-open-bracket = zátvorka je otvorená, ale nie zatvorená
fault-backslash = spätnú lomku v úvodzovkách píš dvakrát
fault-comma = chýba čiarka alebo je jedna navyše
fault-bad-number = číslo píš iba číslicami, ako 12 alebo 0.5, a slová v úvodzovkách
fault-twice = tento kľúč alebo nadpis je v súbore dvakrát
fault-no-value = za znakom = nič nie je
fault-not-a-key = riadok potrebuje kľúč, = a hodnotu; kľúč s medzerami alebo diakritikou daj do úvodzoviek
fault-too-deep = príliš veľa zátvoriek je vnorených do seba
fault-mistyped = pohľadaj tu chýbajúce alebo nadbytočné úvodzovky, zátvorku či čiarku
fault-yaml-tab = odsadzuj medzerami, nie tabulátorom
fault-yaml-layout = odsaď riadok ako susedné a znenie, ktoré má dvojbodku alebo sa začína symbolom, daj do úvodzoviek
fault-tag-not-closed = za <{ $name }> chýba </{ $name }>
fault-tag-not-opened = pred </{ $name }> chýba <{ $name }>
fault-bad-tag = niektorá značka je tu zle napísaná alebo nemá pár; mimo značiek píš `&lt;` namiesto <
fault-svg-twice = značka má `{ $name }` dvakrát
fault-svg-unquoted = každú hodnotu v značke daj do rovných úvodzoviek (")
fault-svg-ampersand = píš `&amp;` namiesto & a ostatné znaky priamo
fault-svg-prefix = `{ $prefix }:` potrebuje `xmlns:{ $prefix }` v značke <svg>
fault-svg-root = prvá značka musí byť `{ $tag }`
fault-svg-size = kresba musí mať `width` a `height` väčšie ako 0
fault-svg-too-complex = kresba má priveľa častí alebo sú vnorené príliš hlboko
fault-ends-too-soon = končí sa pred uzavretím zátvoriek
fault-get-again = skopíruj, stiahni alebo exportuj ho znova
fault-no-part = chýba { $name }
fault-no-anki-table = zbierka nemá tabuľku `{ $name }`
fault-no-note-type = chýba typ poznámky
fault-no-sheet = chýba hárok
fault-no-cell-text = chýba obsah bunky
fault-no-pixels = nemá žiadne pixely
fault-cut-part = jedna jeho časť je useknutá
fault-cut-record = jeden záznam je useknutý
fault-cut-sheet = končí sa uprostred hárka
fault-cut-picture = končí sa uprostred obrázka
fault-overlong-entry = jedna položka je po rozbalení väčšia, než uvádza
fault-picture-altered = jeden obrázok v ňom bol zmenený
fault-misnamed = hra nemá súbor s týmto názvom; malo to byť „{ $meant }“?
fault-no-game = hra s názvom „{ $game }“ nie je nainštalovaná
fault-game-died = hra sa zastavila: { $cause }
fault-no-such-table = hra nemá tabuľku s týmto názvom

## Translations

fault-message-layout = správa potrebuje názov bez diakritiky, = a znenie; ďalšie riadky odsaď
fault-message-default = práve jeden z tvarov správy musí mať pred sebou hviezdičku, ako v `*[other]`
fault-message-braces = zložené zátvorky musia byť v pároch a obsahovať názov, napríklad `$count`
fault-message-too-deep = správa má viac ako { $limit } zátvoriek

## Scripts

fault-script-ends = skript sa končí priskoro; nie je niektorá zátvorka otvorená?
fault-script-missing-sign = tu alebo tesne predtým chýba `{ $sign }`
fault-script-stray-sign = `{ $sign }` tu nemôže byť
fault-script-twice = `{ $name }` je uvedené dvakrát
fault-script-name-needed = tu musí byť názov
fault-script-needs = skript potrebuje funkciu `fn { $name }(args)`
fault-no-usual-function = nemá žiadnu z funkcií vlastného skriptu hry: { $names }
fault-script-unknown-name = nič sa tu nevolá `{ $name }`; skontroluj, ako je to napísané
fault-script-no-key = kľúč `{ $key }` tu nie je
fault-script-misspelt-key = kľúč `{ $key }` tu nie je; malo to byť `{ $meant }`?
fault-script-hint = { $cause } (pozri aj riadok { $line }: { $hint })
fault-script-no-function = funkcia `{ $name }` neexistuje
fault-script-function-misused = funkcia `{ $name }` neexistuje pre takéto hodnoty: { $kinds }
fault-script-sign-misused = `{ $name }` sa nedá použiť na takéto hodnoty: { $kinds }
fault-script-list-needed = tu musí byť zoznam
fault-script-no-item = položka { $index } neexistuje: dĺžka je { $length } a počíta sa od 0
fault-script-constant = `{ $name }` sa nedá meniť
fault-script-zero = číslo sa delí nulou
fault-script-no-result = tento výpočet nemá výsledok
fault-script-misused = tento krok sa nedá vykonať
fault-script-thrown = skript sa zastavil so správou „{ $words }“
fault-script-rand = v `{ $call }` je prvé číslo väčšie
fault-script-pick = funkcia `pick` dostala prázdny zoznam
fault-script-sleep = skript nemôže používať `sleep`
fault-script-import = skript nemôže používať `import`
fault-script-endless = skript neskončil ani po { $limit } krokoch; nie je niektorý cyklus nekonečný?
fault-script-memory = skript zabral viac ako { $limit } MB pamäte
fault-script-too-long = skript zabral priveľa pamäte: reťazec znakov alebo zoznam je pridlhý
fault-script-too-deep = funkcie skriptu sa navzájom volajú príliš hlboko
fault-returned = funkcia `{ $function }` vrátila nesprávny druh hodnoty: { $cause }
fault-script-nested = skript vrátil niečo príliš hlboko vnorené
fault-script-not-finite = skript vrátil číslo, ktoré nie je konečné; nedelí sa niečo nulou?
fault-script-not-data = výsledkom skriptu je { $kind }, nie obyčajné údaje

## Kinds of question that cannot be asked

fault-unasked-adaptive = adaptívna
fault-unasked-audio = zvuková
fault-unasked-calculated = výpočtová
fault-unasked-composite = zložená
fault-unasked-hotspot = miesto na obrázku
fault-unasked-nested-ordering = vnorené zoraďovanie
fault-unasked-open-range = otvorený rozsah
fault-unasked-pattern = regulárny výraz

## Files and downloads: the end of a sentence

fault-not-found = súbor alebo jeho priečinok neexistuje
fault-not-allowed = nemáš na to oprávnenie
fault-read-only = disk je iba na čítanie
fault-disk-full = disk je plný
fault-file-too-large = súbor je pre tento disk príliš veľký
fault-exists = niečo s týmto názvom tam už je
fault-is-a-folder = je to priečinok, nie súbor
fault-not-a-folder = na mieste potrebného priečinka je súbor
fault-bad-name = názov je pridlhý alebo má nepovolené znaky
fault-busy = používa ho iný program
fault-no-memory = nie je dosť pamäte
fault-bad-data = údaje sú poškodené alebo neúplné
fault-system-code = systém to odmietol s kódom { $code }
fault-system-words = systém hlási „{ $words }“
fault-not-watched = systém nedovolí sledovať zmeny
fault-timed-out = odpoveď neprišla včas
fault-unreachable = server je nedostupný; skontroluj pripojenie
fault-server-refused = server odpovedal kódom { $code }
fault-server-garbled = odpoveď servera nedáva zmysel
fault-bad-address = adresa je zle napísaná
fault-proxy-refused = proxy server siete odmietol spojenie
fault-insecure = nepodarilo sa nadviazať bezpečné spojenie; skontroluj dátum v počítači
fault-reader-slow = trvalo to viac ako { $seconds } sekúnd
fault-reader-memory = vyžaduje priveľa pamäte
fault-reader-crashed = niečo v ňom prerušilo čítanie
fault-reader-died = čítanie sa prerušilo: { $cause }

## Why a game cannot go on

fault-damaged-save = Uložená hra je poškodená.
fault-newer-save = Táto uložená hra vyžaduje novšiu verziu hry.
fault-older-save = Táto verzia hry nevie čítať hry uložené vo verzii { $version }.
fault-no-table = Tabuľka { $name }.toml chýba alebo nemá túto úroveň.
fault-no-script = Chýba skript { $name }.
fault-no-picture = Obrázok chýba.
fault-no-pictures = V kategórii nie sú obrázky.
fault-misunderstood = Hra a Parlour si nerozumejú.

## How a game ended: these finish crash-other, plugin-refused-died and fault-reader-died

fault-died-panic = vnútorná chyba „{ $message }“
fault-died-signal = pád s chybou { $signal }
fault-died-stack = priveľa vnorených volaní
fault-died-timeout = žiadna odpoveď
fault-died-memory = minula sa pamäť
fault-died-garbled = prišla správa, ktorá sa nedá prečítať
fault-died-oversized = prišla správa väčšia ako povolených { $limit } MB
fault-died-exit = ukončenie s kódom { $status }
fault-died-unstarted = spustenie zlyhalo: { $cause }
fault-died-unloaded = načítanie zlyhalo ({ $reason })

## Scenes

fault-scene-too-large = scéna má viac ako { $limit } prvkov
fault-scene-too-deep = scéna má viac ako { $limit } úrovní vnorenia
fault-scene-out-of-order = jeden prvok stojí pred tým, ktorý ho obsahuje
fault-scene-node-not-finite = veľkosť alebo poloha prvku `{ $id }` nie je konečné číslo
fault-scene-not-finite = veľkosť alebo poloha jedného prvku nie je konečné číslo
fault-scene-question = otázka má viac ako { $limit } častí

## Libraries and their manifests

fault-library-needs = potrebuje „{ $name }“, čo nie je nainštalované
fault-library-needs-another = potrebuje inú knižnicu, ktorá nie je nainštalovaná
fault-library-newer-system = bola zostavená pre novší systém
fault-library-unfit = je poškodená, bola zostavená pre iný systém alebo leží tam, kde sa nesmú spúšťať programy
fault-manifest-name = `{ $name }` nie je platný názov: použi najviac 48 malých písmen, číslic, `-` a `_`
fault-manifest-twice = dve možnosti sa volajú `{ $key }`: jednu premenuj
fault-manifest-seats = miest pre hráčov je viac ako osem: niektoré odstráň
fault-manifest-no-choices = možnosť `{ $key }` nemá nič na výber: niečo pridaj
fault-manifest-default = možnosť `{ $key }` nemôže byť `{ $value }`: oprav jej `starts_as`
fault-manifest-outside = cesta k jednému súboru v `carry!` vedie mimo jeho priečinka
