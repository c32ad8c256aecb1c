# Model-translated.

practice-due = { $count } за вежбање
practice-mastered = { $percent }% совладано
practice-both = { $mastered } · { $due }
pack-add = Додај: { $pack }
pack-take-out = Извади: { $pack }
pack-play = Играј
unfinished-practice = Вежбање · { unfinished-game }
setup-replaces-practice = Ова го заменува само незавршеното вежбање.
setup-replaces-not-practice = Новата игра ја заменува последната незавршена што не е вежбање.
