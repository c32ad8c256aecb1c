# Model-translated.

question-true = Pravda
question-false = Nepravda
question-type-answer = Napíš odpoveď
question-type-number = Napíš číslo
question-not-a-number = Napíš iba číslo, číslicami.
question-gap-not-a-number = Do medzery { $number } napíš iba číslo, číslicami.
question-submit = Odpovedať
question-pass = Neviem
question-turn = Otočiť
question-knew = Viem
question-missed = Ešte nie
question-gap = Medzera { $number }
question-words = Slová do medzier: { $numbers }

question-how-several = Označ všetky správne.
question-how-match = Vyber po jednom z každej strany a spoj ich, alebo potiahni.
question-how-order = Zoraď ich ťahaním, alebo jedno zdvihni kliknutím či jeho číslom. Potom stlač „Odpovedať“.
question-how-carry = Presuň ho klávesmi ↑ a ↓ a polož klávesom Enter, alebo vyber nové miesto.
question-how-gaps = Doplň každú medzeru.
question-how-words = Doplň každú medzeru: slovo vyber alebo napíš.
question-how-card = Spomeň si na odpoveď a potom kartičku otoč.
question-how-back = Vieš to?
question-paused-timed = Každý ťah je uložený. Ak teraz odídeš, táto otázka na čas sa počíta ako nesprávna.
question-paused-about = Každý ťah je uložený. Ak teraz odídeš, táto otázka počká, ale odpoveď začneš odznova.

question-joined = Spojené: { $left } a { $right }.
question-picked-up = Vybrané: { $item }. Presuň šípkami nahor a nadol.
question-moved = { $item }: miesto { $place } z { $count }.
question-filled = Medzera { $number }: { $word }

question-right = Správne!
question-wrong = Tentoraz nie
question-given-title = Tvoja odpoveď
question-expected-title = Správna odpoveď
question-given = Tvoja odpoveď: { $answer }
question-expected = Správna odpoveď: { $answer }
question-no-answer = Bez odpovede

question-picture = Obrázok k otázke
question-picture-called = Obrázok { $tag }
question-picture-missing = Chýba obrázok, ktorý patrí k tejto otázke.
question-enlarge = Zväčšiť obrázok
question-close-picture = Zavrieť
question-formula-failed = Vzorec sa nepodarilo vysádzať, preto je zobrazený tak, ako bol napísaný.

pack-card-count = { $count ->
    [one] { $count } kartička
    [few] { $count } kartičky
   *[other] { $count } kartičiek
}
pack-picture-remedy = Chýbajúci obrázok doplníš tak, že ho vložíš do { $folder } pod názvom uvedeným vyššie. Ak má súbor obsahovať vlastné obrázky, exportuj ho znova aj s nimi.
pack-cards-left-out = { $size }. Vynechané kartičky, lebo hra počíta body: { $count }
pack-others-left-out = { $size }. Vynechané, lebo hra taký druh nekladie: { $count }
pack-only-cards = Iba kartičky, ktoré sa vynechávajú, lebo hra počíta body
pack-only-other-kinds = Iba druhy otázok, ktoré hra nekladie
question-only-cards = Vo vybraných kvízoch sú iba kartičky, ktoré hra s bodovaním vynecháva. Vyber iný kvíz.
question-only-other-kinds = Vo vybraných kvízoch sú iba druhy otázok, ktoré táto hra nekladie. Vyber iný kvíz.
