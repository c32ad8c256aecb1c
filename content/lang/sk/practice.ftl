# Model-translated.

practice-due = { $count } na precvičenie
practice-mastered = Zvládnutých { $percent } %
practice-both = { $mastered } · { $due }
pack-add = Pridať: { $pack }
pack-take-out = Odobrať: { $pack }
pack-play = Hrať
unfinished-practice = Precvičovanie · { unfinished-game }
setup-replaces-practice = Nahradí sa len rozpracované precvičovanie.
setup-replaces-not-practice = Nová hra nahradí poslednú rozohranú, ktorá nie je precvičovaním.
