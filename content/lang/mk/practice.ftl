# Model-translated.

practice-due = { $count } за вежбање
practice-mastered = { $percent }% совладано
practice-both = { $mastered } · { $due }
pack-add = Додај: { $pack }
pack-take-out = Извади: { $pack }
pack-play = Играј
