# Model-translated.
# Script games: their faults, and what the host says for them.

script-died = { $slip }
script-refused = Не може да се игра: { $detail }
script-no-file = недостасува { $file }
script-needs-function = на играта ѝ треба `fn { $function }`
script-needs-computer = за помош и за нивоа на компјутерот треба `fn think(s, level)`, или пак `open = true` и нивоата `easy`, `medium` и `hard`
script-open-secret = игра со `secret` не може да има `open = true` во game.toml
script-no-option = во game.toml нема опција `{ $key }` од видот `{ $kind }`
script-default = опцијата `{ $key }` не може да биде `{ $value }`: поправи го нејзиното `default`
script-must-return = `{ $function }` мора да врати нешто како { $wanted }
script-no-state = `{ $function }` мора да заврши со состојбата: функцијата ја менува само својата копија
script-unsavable = состојбата или потегот смее да содржи само броеви, текстови, списоци, мапи, слики и прашања, до длабочина { $limit }
script-misplaced = `{ $name }` може да се користи само во { $places }
script-in-use = `{ $name }` се користи во затворач додека на него работи метод; прво копирајте го списокот во променлива
script-no-move = компјутерот нема потег, а играта не е завршена и нема поставен тајмер
script-illegal-move = `think` избра `{ $choice }`, што не е меѓу потезите
script-kind-node = јазол
script-cell = Ред { $row }, колона { $column }
script-empty = празно
script-to-move = На потег
script-hint = Помош: { $place }
script-moved = { $player }: { $place }
script-verdict = Оваа игра е скрипта: Parlour не ѝ дава начин да ги отвора твоите датотеки, да ја користи мрежата или да стартува програми.
script-standing = Скрипта, без пристап до твоите датотеки и до мрежата
script-remove-folder = Папката ќе биде избришана, со сè што е во неа. Резултатите и зачуваните игри остануваат.
