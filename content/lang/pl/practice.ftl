# Model-translated.

practice-due = { $count } do powtórki
practice-mastered = Opanowano { $percent }%
practice-both = { $mastered } · { $due }
pack-add = Dodaj: { $pack }
pack-take-out = Pomiń: { $pack }
pack-play = Graj
unfinished-practice = Powtórka · { unfinished-game }
setup-replaces-practice = Zastąpi to tylko niedokończoną powtórkę.
setup-replaces-not-practice = Nowa gra zastąpi ostatnią niedokończoną, która nie jest powtórką.
