# Model-translated.

language-name = Slovenčina

## Words used everywhere

back = Späť
cancel = Zrušiť
save = Uložiť
open = Otvoriť
remove = Odstrániť
loading = Načítava sa
page-previous = Predchádzajúca strana
page-next = Ďalšia strana
notice-dismiss = Zavrieť
notice-more = Ešte { $count }
problem-at-line = { $file }, riadok { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Profiles

welcome = Vitaj v Parlour
welcome-about = Kto hrá? Napíš meno a vyber si tvár.
welcome-go = Poďme hrať
profiles = Profily
profile-name = Meno
profile-add = Nový profil
profile-change = Upraviť profil
profile-change-named = Upraviť profil { $name }
profile-remove-named = Odstrániť profil { $name }
profile-remove-about = S profilom sa odstránia aj jeho výsledky a rozohrané hry. Nedá sa to vrátiť.
profile-current = Práve hrá
profile-last = Posledný profil sa nedá odstrániť.
name-empty = Najprv napíš meno.
name-taken = Toto meno už má iný profil. Vyber si iné.
name-unfit = Meno má najviac { $most } znakov na jednom riadku.
avatar-fox = Líška
avatar-owl = Sova
avatar-cat = Mačka
avatar-bear = Medveď
avatar-rabbit = Zajac
avatar-frog = Žaba
avatar-panda = Panda
avatar-lion = Lev
avatar-penguin = Tučniak
avatar-dog = Pes
avatar-pig = Prasiatko
avatar-koala = Koala

## The launcher

launcher-content = Obsah
launcher-plugins = Doplnky
launcher-empty = Zatiaľ tu nie sú žiadne hry. Pridáš ich na obrazovke „Doplnky“.
continue = Pokračovať
continue-game = Pokračovať: { $game }
open-saved = Otvoriť uloženú hru

## Challenges

challenge-title = Máš kód?
challenge-about = Zahraj si tú istú partiu ako kamarát alebo celá trieda.
challenge-code = Kód výzvy
challenge-go = Prijať výzvu
challenge-copy = Kopírovať kód
challenge-copied = Kód je skopírovaný.
challenge-invalid = To nie je kód výzvy. Skontroluj každé písmeno.
challenge-no-game = Tento kód patrí hre, ktorá tu nie je nainštalovaná.
challenge-ready = Výzva je pripravená. Stlač „Nová hra“.
challenge-other-version = Kód vznikol v inej verzii hry, takže partia sa môže líšiť.
challenge-other-content = Obsah je tu iný než tam, kde kód vznikol, takže partia bude iná.

## Set-up

new-game = Nová hra
tutorial = Nauč sa hrať
rules = Pravidlá
controls = Ovládanie
controls-common = V každej hre
control-tab = Presun medzi tlačidlami
setup-replaces = Nová hra nahradí tú rozohranú.
setup-replaces-latest = Nová hra nahradí prvú v zozname rozohraných.
unfinished-game = { $moves ->
        [one] { $moves } ťah
        [few] { $moves } ťahy
       *[other] { $moves } ťahov
    } · { $time }
unfinished-copy = Kópia · { unfinished-game }
option-difficulty = Náročnosť
option-opponent = Súper
option-category = Obrázky
option-packs = Balíky otázok
difficulty-easy = Ľahká
difficulty-medium = Stredná
difficulty-hard = Ťažká
pack-endless = Zakaždým nové otázky
pack-size = { $count ->
    [one] { $count } otázka
    [few] { $count } otázky
    [many] { $count } otázky
   *[other] { $count } otázok
}
category-size = { $count ->
    [one] { $count } obrázok
    [few] { $count } obrázky
    [many] { $count } obrázka
   *[other] { $count } obrázkov
}
picture-random = Prekvap ma
picture-crop = Posuň štvorec
seat-people = Alebo iný človek pri tomto počítači:
seat-nobody = Nikto
seat-empty = Najprv vyber, kto si sadne na každé miesto.
forfeit-title = Vzdať rozohranú hru?
forfeit-about = Už je v nej tvoj ťah, takže začatie novej sa počíta ako prehra.
forfeit = Vzdať a začať

## Play

undo = Vrátiť ťah
redo = Zopakovať ťah
hint = Nápoveda
help-unranks = Výhra po tom sa nezapočíta do poradia
copy-earlier = Táto staršia uložená hra je kópia. Ak ju budeš hrať, výhra sa do poradia nezapočíta tu ani v pôvodnej hre.
copy-unseen = Táto hra sa začala inde alebo ju začal niekto iný, preto sa do poradia nepočíta.
timed-question-left = Hra sa prerušila počas otázky na čas, preto sa otázka počíta ako zmeškaná.
pause = Pauza
resume = Pokračovať
thinking = Premýšľa
paused = Pozastavené
paused-about = Každý ťah je uložený. Môžeš odísť a pokračovať neskôr.
retry = Tú istú znova
restart = Odznova
leave = Odísť
save-to-file = Uložiť do súboru
hand-over = { $name }, si na rade
hand-over-about = Ostatní sa nepozerajú: to, čo nasleduje, je tajné.
hand-over-ready = Môžeme
not-saved = Táto hra sa neukladá: { $cause }. Môžeš hrať ďalej; uvoľni miesto alebo ju ulož do súboru inde.
not-saved-yet = Táto hra sa neukladá: { $cause }. Môžeš hrať ďalej; ťahy sa uložia hneď, ako to bude možné.
unwritten = Posledné ťahy alebo nastavenia ešte nie sú uložené: { $cause }. Uložia sa hneď, ako to bude možné.
quit-unsaved-title = Skončiť bez uloženia?
quit-unsaved-about = Posledné ťahy alebo nastavenia nie sú uložené: { $cause }. Ak teraz skončíš, stratia sa.
quit-unsaved = Aj tak skončiť
leave-unsaved-title = Odísť bez uloženia?
leave-unsaved-about = Táto hra nie je uložená: { $cause }. Po zatvorení programu Parlour sa môže stratiť, ak ju najprv neuložíš do súboru.
leave-unsaved = Aj tak odísť
picture-missing = Hre { $game } chýba obrázok „{ $name }“.

## When a game fails

crash-title = Hra sa zastavila
crash-panic = Hra { $game } narazila na vnútornú chybu: { $detail }
crash-timeout = Hra { $game } prestala odpovedať a bola ukončená.
crash-memory = Hre { $game } došla pamäť a bola ukončená.
crash-other = Hra { $game } sa zastavila: { $detail }.
crash-scene = Hra { $game } poslala scénu, ktorá sa nedá zobraziť: { $detail }.
crash-refused = Hra { $game } nemôže pokračovať: { $detail }
crash-safe = Tvoje doterajšie ťahy sú v bezpečí.
crash-again = Na tomto mieste sa už raz zastavila. Môže pomôcť krok späť.
crash-log = Autor bude potrebovať záznam: { $file }
crash-recover = Pokračovať od posledného ťahu
crash-step-back = Krok späť

## The end of a game

end-won = Víťazstvo!
end-lost = Koniec hry
end-draw = Remíza
end-winner = Vyhráva { $name }!
end-placed = Blahoželáme! Si na { $place }. mieste.
play-again = Hrať znova
unranked-rules = Bez poradia: takýto spôsob hry alebo takýto koniec poradie nemá.
unranked-assisted = Do poradia sa nepočíta pre vrátený ťah, nápovedu alebo staršiu uloženú hru.
unranked-known-deal = Do poradia sa nepočíta, lebo túto partiu už poznáš.
unranked-unseen = Do poradia sa nepočíta, lebo hra sa začala na inom počítači alebo ju začal niekto iný.
unranked-other-rules = Do poradia sa nepočíta, lebo jeden zo skriptov hry sa po jej začiatku zmenil alebo zlyhal.
unranked-second-ending = Do poradia sa nepočíta, lebo táto hra sa už raz skončila.

## Rankings and replay

rankings = Poradie
rankings-empty = Zatiaľ žiadne výsledky. Dohraj hru bez vracania ťahov a nápovedy a objaví sa tu.
rankings-people = Medzi ľuďmi
rankings-other-rules = Hrané s inými hodnotami pravidiel alebo s inými otázkami
rankings-deal = Prvé pokusy v zdieľanej partii { $name }
rankings-this-deal = Táto partia
rankings-deal-about = Zdieľaná partia má vlastnú tabuľku s prvým pokusom každého hráča.
rankings-to-beat = Na prekonanie v tejto partii
rankings-recent = Tvoje posledné hry
rankings-score = Skóre
rankings-wins = Výhry
rankings-draws = Remízy
rankings-losses = Prehry
rankings-points = Body
verdict-won = Výhra
verdict-lost = Prehra
verdict-draw = Remíza
export = Exportovať výsledky
replay = Záznam
replay-of = Záznam: { $game }
replay-play = Prehrať
replay-step = Ťah
replay-first = Na začiatok
replay-previous = O ťah späť
replay-next = O ťah ďalej
replay-last = Na koniec
replay-remarks = Ťahy, ktoré stoja za pozretie:

## Settings

settings = Nastavenia
settings-language = Jazyk
settings-system = Podľa systému
settings-appearance = Vzhľad
settings-light = Svetlý
settings-dark = Tmavý
settings-text-size = Veľkosť textu
settings-display = Zobrazenie
settings-reduced-motion = Obmedziť pohyb
settings-full-screen = Celá obrazovka
settings-about = Parlour { $version }. Obrázky nakreslil a preklady vytvoril model umelej inteligencie.

## Files and the store

file-path = Názov alebo cesta súboru
file-browse = Prehľadávať…
file-drop = Súbor môžeš aj pretiahnuť do okna.
file-destination = Uloží sa ako { $file }
file-name-forbidden = Windows takýto názov nepovoľuje. Vynechaj znaky : * ? " < > | a nepoužívaj názov zariadenia, ako je CON.
file-exists = Súbor { $file } už existuje. Nahraď ho alebo napíš iný názov.
file-replace = Nahradiť
file-written = Uložené ako { $file }
file-unwritten = Súbor { $file } sa nedá zapísať: { $cause }. Vyber iný priečinok.
open-failed = Súbor { $file } sa nedá otvoriť: { $cause }.
continue-failed = V hre sa nedá pokračovať: { $cause }.
save-damaged = Uložená hra je poškodená.
store-refused = Hry a výsledky sa neukladajú, lebo súbor { $file } sa nedá použiť: { $cause }. Súbor ostal nezmenený; ak chceš začať odznova, presuň ho inam.
store-failed = Nepodarilo sa to uložiť alebo prečítať: { $cause }.
store-unwritten = Posledné ťahy alebo nastavenia sa nepodarilo uložiť: { $cause }.
cause-in-use = hra je otvorená v inom okne
cause-newer = potrebuje novší Parlour
cause-save-too-large = uložená hra môže mať najviac { $most } MB
cause-foreign = nie je to súbor programu Parlour
cause-damaged = údaje sú poškodené alebo neúplné
cause-locked = iný program zamkol databázu
cause-slow = disk odpovedá pomaly
cause-full = disk je plný
cause-read-only = zápis nie je povolený
cause-disk = z disku sa nedá čítať ani naň zapisovať
cause-database = databáza to neprijala
cause-no-game = hra „{ $game }“ nie je nainštalovaná
