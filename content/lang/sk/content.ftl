# Model-translated.

content-title = Obsah
content-add-folder = Pridať priečinok
content-open-folder = Otvoriť priečinok
content-remove = Odstrániť
content-download = Stiahnuť obrázky
content-page = { $first }–{ $last } z { $total }
content-quizzes = Kvízy
content-pictures = Obrázky
content-faults = Ďalšie problémy
content-faults-about = Tieto tvoje tabuľky, skripty a preklady obsahujú chyby. Kým ich neopravíš, použijú sa pribalené hodnoty.
content-loose-pictures = Moje obrázky
content-drop-hint = Pretiahni kvízy, fotky, priečinok alebo zip kamkoľvek do tohto okna.
content-empty-category = Zatiaľ tu nie sú obrázky. Vlož nejaké do priečinka tejto kategórie.
content-yours = Tvoje
content-bundled = Súčasť programu Parlour
content-endless = Nekonečné otázky
content-samples = Tieto otázky vytvára skript. Tu je niekoľko z nich.
content-unusable = Nedá sa hrať
content-question-count = { $count ->
    [one] { $count } otázka
    [few] { $count } otázky
   *[other] { $count } otázok
}
content-picture-count = { $count ->
    [one] { $count } obrázok
    [few] { $count } obrázky
   *[other] { $count } obrázkov
}
content-file-count = { $count ->
    [one] { $count } súbor
    [few] { $count } súbory
   *[other] { $count } súborov
}
content-problem-count = { $count ->
    [one] { $count } problém
    [few] { $count } problémy
   *[other] { $count } problémov
}
content-more = … a ďalšie: { $count }
content-show-all = Zobraziť všetky
content-downloadable = { $count ->
    [one] Z internetu možno stiahnuť ešte { $count } obrázok.
    [few] Z internetu možno stiahnuť ešte { $count } obrázky.
   *[other] Z internetu možno stiahnuť ešte { $count } obrázkov.
}
content-at-line = Riadok { $line }: { $reason }
content-in-file = { $file }: { $reason }
content-and = { $first }, { $second }
content-adding = Pridáva sa { $name }…
content-downloading = Sťahujú sa obrázky…
content-added = Pridané: { $what }.
content-added-partly = Pridané: { $what }. Vynechané: { $count }.
content-added-with-web = { $added } Obrázky na internete: { $count }. Môžeš ich stiahnuť na obrazovke Obsah.
content-refused = { $name } sa nepodarilo pridať: { $reason }
content-downloaded = Stiahnuté: { $count } z { $total }.
content-removed = Odstránené: { $name }.
content-remove-title = Odstrániť { $name }?
content-remove-body = Z tvojho priečinka s obsahom sa vymaže: { $files }. Uložené hry a všetko, čo je súčasťou programu Parlour, zostane.
content-replace = Nahradiť
content-keep-both = Ponechať oba
content-no-questions = Vo vybraných kvízoch nie sú žiadne otázky.
content-needs-newer = Táto hra vyžaduje novší Parlour.
content-add = Pridať
content-add-title = Pridaj kvíz, obrázok, priečinok alebo zip
content-left-out = Toto sa pri poslednom pridávaní alebo sťahovaní vynechalo.
content-folder-unopened = Priečinok sa nepodarilo otvoriť ({ $reason }). Nájdeš ho tu: { $folder }
content-no-picture = V kategórii „{ $category }“ taký obrázok nie je.
content-download-failed = { $summary } { $reason }
content-conflict = { $more ->
    [0] Už máš iný súbor „{ $name }“. Nahradiť ho?
   *[other] Už máš iný súbor „{ $name }“ a ďalšie ({ $more }). Nahradiť ich?
}

## What is wrong with a file or a question

content-cause-other = { $detail }
content-cause-unreadable = nedá sa prečítať: { $detail }
content-cause-unwritable = nedá sa zapísať: { $detail }
content-cause-not-a-file = toto nie je obyčajný súbor
content-cause-empty-file = súbor je prázdny
content-cause-too-large = súbor je príliš veľký: limit je { $detail } MB
content-cause-too-deep = príliš hlboké vnorenie: limit úrovní je { $detail }
content-cause-too-many = príliš veľa položiek: limit je { $detail }
content-cause-too-long = text je príliš dlhý: limit je { $detail } znakov
content-cause-entities = deklarácie XML entít sa neprijímajú, lebo sa môžu rozvíjať bez konca
content-cause-outside = „{ $detail }“ ukazuje mimo svojho priečinka
content-cause-linked = kresba odkazuje mimo seba, na „{ $detail }“: vlož ten obrázok priamo do nej
content-cause-expands = archív sa rozbalí na príliš veľa dát: limit pre jeho veľkosť je { $detail } MB
content-cause-damaged = súbor je poškodený alebo neúplný: { $detail }
content-cause-syntax = chyba v zápise: { $detail }
content-cause-newer = verzia { $detail } vyžaduje novšie vydanie programu Parlour
content-cause-guessed = prečítané ako { $detail }; ak písmená vyzerajú zle, ulož súbor ako UTF-8
content-cause-unknown-key = neznámy kľúč „{ $detail }“
content-cause-misspelt = neznámy kľúč { $detail }
content-cause-missing-key = chýba „{ $detail }“
content-cause-wrong-type = „{ $detail }“ má nesprávny druh hodnoty
content-cause-not-a-quiz = nenašli sa žiadne otázky: Parlour číta tabuľky, dokumenty Wordu a textové dokumenty, JSON, YAML a TOML a exporty z Moodle, Anki, Quizlet, QTI a H5P
content-cause-no-header = nič neukazuje, v ktorom stĺpci sú správne odpovede: pridaj hlavičku, napríklad „Otázka, Správna odpoveď, Nesprávna 1, Nesprávna 2“, alebo uveď, čo je kde, napríklad „parlour content add FILE --columns prompt=A,answer=B,wrong=C:D“
content-cause-no-fields = nenašli sa otázky so správnymi odpoveďami: ak tu sú, uveď ich polia, napríklad --columns prompt=text,choices=options,answer=key
content-cause-no-choices = stĺpec { $detail } zrejme ukazuje na možnosti, ale tie sa nenašli: uveď, kde sú, napríklad --columns choices=C:F
content-cause-save-as = takýto súbor ({ $detail }) sa nedá prečítať: ulož hárok ako XLSX alebo CSV
content-cause-no-questions = v súbore nie sú žiadne otázky
content-cause-kind = otázky typu „{ $detail }“ sa nedajú položiť
content-cause-unknown-kind = „{ $detail }“ nie je druh otázky: napíš choice, true-false, typed, several, number, match, order, gaps alebo card
content-cause-unfit = „{ $detail }“ sa nehodí k ostatným kľúčom tejto otázky
content-cause-not-a-pair = každá dvojica potrebuje dve strany, a „{ $detail }“ ich nemá
content-cause-essay = otvorená otázka nemá správnu odpoveď, ktorú možno overiť
content-cause-description = toto je text bez odpovedí, nie otázka
content-cause-braces = otázka potrebuje práve jeden pár zložených zátvoriek; pred každú inú daj spätnú lomku
content-cause-no-prompt = otázka nemá text
content-cause-no-key = nie je označená správna odpoveď
content-cause-bad-key = odpoveď „{ $detail }“ nie je medzi možnosťami
content-cause-ambiguous-key = odpoveď „{ $detail }“ môže byť možnosť aj jej poradie: uveď písmeno možnosti
content-cause-choice-count = otázka potrebuje 2 až 8 možností a táto ich má { $detail }
content-cause-empty-choice = jedna z možností nemá text
content-cause-extra-cells = riadok má viac buniek, než má tabuľka stĺpcov: text s oddeľovačom daj do úvodzoviek
content-cause-stray = tento riadok nepatrí k žiadnej otázke
content-cause-missing = chýba súbor „{ $detail }“
content-cause-media = otázka sa kladie bez obrázka alebo zvuku „{ $detail }“
content-cause-not-a-picture = toto nie je obrázok v známom formáš (JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, SVG)
content-cause-variant = tento druh formátu { $detail } nie je podporovaný: ulož ho ako JPEG alebo PNG
content-cause-avif = obrázky AVIF nie sú podporované: ulož ho ako JPEG alebo PNG
content-cause-too-many-pixels = obrázok je príliš veľký ({ $detail }): limit je 128 megapixelov
content-cause-bad-address = „{ $detail }“ nie je adresa http ani https
content-cause-not-content = nie je to kvíz ani obrázok
content-cause-aside = považuje sa za poznámku k priečinku: ak je to kvíz, pridaj ho samostatne
content-cause-nothing-usable = nie je tu kvíz, obrázok ani obsah hry
content-cause-download = sťahovanie zlyhalo: { $detail }
content-cause-busy = server je zaneprázdnený: skús to znova o { $detail } min
content-cause-cancelled = zrušené
content-cause-counts-from = správne odpovede sú čísla, ktoré sa môžu počítať od 0 alebo od 1: urči to cez --columns first=0 alebo --columns first=1
content-cause-two-readings = súbor sa dá prečítať dvoma spôsobmi; vyber jeden príkazom „parlour content add SÚBOR --columns“: { $detail }
content-cause-no-column = stĺpec ani pole „{ $detail }“ tu nie je
content-cause-bad-columns = „{ $detail }“ nehovorí, ako čítať hárok: napíš to ako prompt=C,choices=D:F,answer=B,first=0
content-cause-sheet-unused = z hárka „{ $detail }“ sa neprevzali žiadne otázky
content-cause-locked = súbor je chránený heslom: ulož kópiu bez neho
content-cause-save-as-word = súbory { $detail } sa nedajú prečítať: ulož dokument ako Word (.docx) alebo ako obyčajný text
content-cause-item-count = priraďovanie alebo zoraďovanie potrebuje 2 až 20 položiek, a tu ich je { $detail }
content-cause-gap-count = v texte treba jedno ___ pre každú z odpovedí ({ $detail }), najviac 20
content-cause-not-a-number = „{ $detail }“ nie je číslo
content-cause-repeated = „{ $detail }“ je tu dvakrát, s rôznymi odpoveďami
content-cause-keys-disagree = správna odpoveď je označená dvoma spôsobmi, ktoré si odporujú
content-cause-unclear = jej časti sa pri „{ $detail }“ nedajú rozlíšiť: zapíšte ju ako ostatné otázky, každú možnosť na samostatný riadok
content-cause-partly-read = „{ $detail }“ je z otázky vynechané
content-cause-web-picture = obrázok je na webe, na „{ $detail }“: otázka bude bez neho, kým nestiahneš obrázky balíka
content-cause-old-equation = obsahuje rovnicu v starom formáte Editora rovníc alebo MathType: skonvertuj rovnice vo Worde
content-cause-no-names = nie je jasné, v ktorom stĺpci sú mená žiakov: nazvi ho „Meno“ alebo dva stĺpce „Meno“ a „Priezvisko“
content-cause-gave-up = súbor je poškodený tak, že sa jeho čítanie prerušilo
