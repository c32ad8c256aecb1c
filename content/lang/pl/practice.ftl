# Model-translated.

practice-due = { $count } do powtórki
practice-mastered = Opanowano { $percent }%
practice-both = { $mastered } · { $due }
pack-add = Dodaj: { $pack }
pack-take-out = Pomiń: { $pack }
pack-play = Graj
