# Model-translated.

practice-due = { $count } na precvičenie
practice-mastered = Zvládnutých { $percent } %
practice-both = { $mastered } · { $due }
pack-add = Pridať: { $pack }
pack-take-out = Odobrať: { $pack }
pack-play = Hrať
