# Model-translated.

## A school computer

school = Školský počítač
school-no-pin = Učiteľský PIN nepustí žiakov k obsahu, doplnkom, exportom a zálohám a nedovolí im premenovať ani odstrániť profily.
school-has-pin = PIN je nastavený. Chráni obsah, doplnky, exporty, zálohy a profily, ale nie súbory na disku.
school-hidden = Skryté: { $games }
content-for-all = Pre všetkých používateľov počítača

## The PIN

pin-title = Učiteľský PIN
pin-about-drop = Zadaj PIN, aby sa položka „{ $name }“ pridala do tohto počítača.
pin-about-drops = Zadaj PIN, aby sa do tohto počítača pridali tieto položky ({ $count }): { $names }
pin-list-grew = Pribudli ďalšie súbory. Skontroluj zoznam a zadaj PIN znova.
pin-for-content = Zadaj PIN, ak chceš otvoriť Obsah, kde sa dajú čítať a meniť odpovede.
pin-for-quiz = Zadaj PIN, ak chceš upraviť kvíz.
pin-for-quiz-export = Zadaj PIN, ak chceš exportovať kvíz aj s odpoveďami.
pin-for-pictures = Zadaj PIN, ak chceš upraviť kategóriu obrázkov.
pin-for-replace = Zadaj PIN, aby položka „{ $name }“ nahradila to, čo je v tomto počítači.
pin-for-plugins = Zadaj PIN, ak chceš otvoriť Doplnky, kde sa inštalujú a odstraňujú hry.
pin-for-back-up = Zadaj PIN, ak chceš zálohovať všetky profily, výsledky a obsah.
pin-for-restore = Zadaj PIN, ak chceš všetky profily, výsledky a obsah nahradiť zálohou.
pin-for-profile = Zadaj PIN, ak chceš zmeniť profil „{ $name }“.
pin-for-profile-removal = Zadaj PIN, ak chceš odstrániť profil „{ $name }“.
pin-for-results = Zadaj PIN, ak chceš exportovať výsledky.
pin-for-change = Zadaj súčasný PIN, ak ho chceš zmeniť.
pin-for-removal = Zadaj PIN, ak ho chceš z tohto počítača odstrániť.
pin-for-hiding = Zadaj PIN, ak chceš hry skryť alebo znova zobraziť.
pin-lapsed = Táto obrazovka zostala otvorená, a tak sa zamkla. Zadaj PIN a pokračuj, alebo ju zavri tlačidlom Zrušiť.
pin-unsaved = Sú tu neuložené zmeny, preto obrazovka zostáva otvorená. Zadaj PIN a vráť sa k nim.
pin-field = PIN
pin-unlock = Odomknúť
pin-wrong = To nie je správny PIN.
pin-wait = Priveľa nesprávnych pokusov. Skús to znova o { $minutes } min.
pin-damaged = Súbor { $file } je poškodený. Odstráň ho a nastav PIN znova.
pin-for-all = Správca nastavil PIN pre všetkých používateľov tohto počítača. Tu sa nedá zmeniť.
pin-set = Nastaviť PIN
pin-change = Zmeniť PIN
pin-remove = Odstrániť PIN
pin-remove-title = Odstrániť PIN?
pin-remove-about = Ktokoľvek pri tomto počítači bude môcť čítať odpovede, inštalovať hry, odstraňovať profily a obnovovať zálohy.
pin-new-about = Použi aspoň { $least } číslice alebo písmená. Zabudnutý PIN sa dá zrušiť len odstránením súboru „pin“ z priečinka s údajmi programu Parlour.
pin-new = Nový PIN
pin-again = Ten istý ešte raz
pin-differs = Zadané PIN-y sa líšia. Napíš oba znova.
pin-unfit = PIN má { $least } až { $most } znakov.
pin-saved = PIN je nastavený.
pin-removed = PIN je odstránený.
cause-reserved = kým je nastavený PIN, medzi súbory programu Parlour sa nič neukladá; vyber iný priečinok
cause-not-replaceable = kým je nastavený PIN, uložená hra môže nahradiť len inú uloženú hru

## Hidden games

hide-games = Skryť hry
hide-games-about = Zapni hry, ktoré sa majú skryť. Zmiznú z úvodnej obrazovky a nebudú sa dať spustiť; výsledky a uložené hry zostanú.
hide-games-for-all = Skryl ju správca
cause-hidden = hra „{ $game }“ je na tomto počítači skrytá
game-hidden = Táto hra je na tomto počítači skrytá a nedá sa spustiť.
challenge-hidden-game = Tento kód patrí hre, ktorá je na tomto počítači skrytá.

## Packs that a code or a saved game needs

packs-missing = { $count ->
    [1] Kvíz „{ $names }“ na tomto počítači nie je. Pridaj ho, ak chceš hrať tú istú partiu, alebo nižšie vyber iný.
   *[other] Tieto kvízy na tomto počítači nie sú: { $names }. Pridaj ich, ak chceš hrať tú istú partiu, alebo nižšie vyber iné.
}
packs-missing-and-others = Na tomto počítači nie sú všetky kvízy z tohto kódu. Chýba: { $names } a možno aj ďalšie. Pridaj ich alebo nižšie vyber iné.
packs-missing-unnamed = Na tomto počítači sa nenašiel kvíz, ktorý tento kód potrebuje. Vypýtaj si kvízy od autora kódu alebo nižšie vyber iné.
packs-undecided = V tomto počítači je priveľa kvízov na to, aby sa dalo zistiť, ktoré z nich tento kód myslí a či niektorý nechýba. Opýtaj sa autora kódu a vyber ich nižšie.
packs-none-chosen = Najprv vyber kvíz.
