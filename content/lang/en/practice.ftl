practice-due = { $count } to practise
practice-mastered = { $percent }% mastered
practice-both = { $mastered } · { $due }
pack-add = Add { $pack }
pack-take-out = Take out { $pack }
pack-play = Play
