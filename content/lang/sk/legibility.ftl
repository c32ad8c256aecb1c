# Model-translated.

## Each profile's text and voice

legibility = Čítanie
legibility-about = Tieto nastavenia patria profilu { $name }. Každý profil má vlastné.
text-size-percent = { $percent } %
text-size-now = Veľkosť textu: { $percent } %
text-size-keys = { CTRL() } a + alebo − ju mení na každej obrazovke, { CTRL() }+0 vráti bežnú.
legibility-high-contrast = Vysoký kontrast
legibility-wide-spacing = Väčšie medzery medzi písmenami a riadkami
legibility-read-aloud = Čítať nahlas každú novú otázku
legibility-voice-about = V hre prečíta otázku nahlas tlačidlo s reproduktorom alebo { CTRL() }+R.
legibility-no-voice = Otázky sa nedajú čítať nahlas, pretože sa v tomto počítači nenašiel hlasový výstup.
legibility-no-voice-linux = Otázky sa nedajú čítať nahlas, pretože tento počítač nemá hlasový výstup. Nainštalujte espeak-ng alebo speech-dispatcher a spustite Parlour znova.

## Reading a question aloud

speak = Prečítať otázku nahlas
speak-stop = Zastaviť čítanie
speak-failed = Hlasový výstup nefungoval. Skontrolujte nastavenia zvuku a reči v počítači.

## Only spoken

spoken-picture = Obrázok.
spoken-picture-of = Obrázok: { $description }.
spoken-gap = medzera
spoken-partners = Priraďte k nim:
spoken-words = Slová na výber:
spoken-plus = plus
spoken-minus = mínus
spoken-times = krát
spoken-divided = delené
spoken-equals = sa rovná
spoken-power = umocnené na
spoken-root = odmocnina z
spoken-less = je menšie ako
spoken-greater = je väčšie ako
spoken-at-most = je menšie alebo sa rovná
spoken-at-least = je väčšie alebo sa rovná
spoken-unequal = sa nerovná
spoken-plus-minus = plus mínus
spoken-open-bracket = ľavá zátvorka
spoken-close-bracket = pravá zátvorka
