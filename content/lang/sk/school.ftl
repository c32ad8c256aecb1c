# Model-translated.

## A school computer

school = Školský počítač
school-no-pin = Učiteľský PIN nepustí žiakov k obsahu, doplnkom, exportom a zálohám a nedovolí im premenovať ani odstrániť profily.
school-has-pin = PIN je nastavený. Chráni obsah, doplnky, exporty, zálohy a profily, ale nie súbory na disku.
school-hidden = Skryté: { $games }
content-for-all = Pre všetkých používateľov počítača

## The PIN

pin-title = Učiteľský PIN
pin-about = Toto môže urobiť len učiteľ. Ak chceš pokračovať, zadaj PIN.
pin-about-drop = Zadaj PIN, aby sa položka „{ $name }“ pridala do tohto počítača.
pin-lapsed = Táto obrazovka zostala otvorená, a tak sa zamkla. Zadaj PIN a pokračuj, alebo ju zavri tlačidlom Zrušiť.
pin-field = PIN
pin-unlock = Odomknúť
pin-wrong = To nie je správny PIN.
pin-wait = Priveľa nesprávnych pokusov. Skús to znova o { $minutes } min.
pin-damaged = Súbor { $file } je poškodený. Odstráň ho a nastav PIN znova.
pin-for-all = Správca nastavil PIN pre všetkých používateľov tohto počítača. Tu sa nedá zmeniť.
pin-set = Nastaviť PIN
pin-change = Zmeniť PIN
pin-remove = Odstrániť PIN
pin-new-about = Použi aspoň { $least } číslice alebo písmená. Zabudnutý PIN sa dá zrušiť len odstránením súboru „pin“ z priečinka s údajmi programu Parlour.
pin-new = Nový PIN
pin-again = Ten istý ešte raz
pin-differs = Zadané PIN-y sa líšia. Napíš oba znova.
pin-unfit = PIN má { $least } až { $most } znakov.
pin-saved = PIN je nastavený.
pin-removed = PIN je odstránený.
cause-not-replaceable = kým je nastavený PIN, uložená hra môže nahradiť len inú uloženú hru

## Hidden games

hide-games = Skryť hry
hide-games-about = Zapni hry, ktoré sa majú skryť. Zmiznú z úvodnej obrazovky a nebudú sa dať spustiť; výsledky a uložené hry zostanú.
hide-games-for-all = Skryl ju správca
cause-hidden = hra „{ $game }“ je na tomto počítači skrytá
challenge-hidden-game = Tento kód patrí hre, ktorá je na tomto počítači skrytá.

## Packs that a code or a saved game needs

packs-missing = { $count ->
    [1] Kvíz „{ $names }“ na tomto počítači nie je. Pridaj ho, ak chceš hrať tú istú partiu, alebo nižšie vyber iný.
   *[other] Tieto kvízy na tomto počítači nie sú: { $names }. Pridaj ich, ak chceš hrať tú istú partiu, alebo nižšie vyber iné.
}
packs-missing-and-others = Na tomto počítači nie sú všetky kvízy z tohto kódu. Chýba: { $names } a možno aj ďalšie. Pridaj ich alebo nižšie vyber iné.
packs-missing-unnamed = Na tomto počítači sa nenašiel kvíz, ktorý tento kód potrebuje. Vypýtaj si kvízy od autora kódu alebo nižšie vyber iné.
packs-none-chosen = Najprv vyber kvíz.
