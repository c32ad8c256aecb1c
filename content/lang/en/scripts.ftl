# Script games: their faults, and what the host says for them.

script-died = stopped at { $slip }
script-refused = It cannot be played: { $detail }
script-no-file = { $file } is missing
script-needs-function = the game needs `fn { $function }`
script-needs-computer = hints and computer levels need `fn think(s, level)`, or else `open = true` and the levels `easy`, `medium` and `hard`
script-open-secret = a game with `secret` cannot have `open = true` in game.toml
script-no-option = game.toml has no option `{ $key }` of the kind `{ $kind }`
script-default = the option `{ $key }` cannot be `{ $value }`: correct its `default`
script-must-return = `{ $function }` must return something like { $wanted }
script-no-state = `{ $function }` must end with the state: a function changes only its own copy
script-unsavable = a state or a move may hold only numbers, texts, lists, maps, pictures and questions, at most { $limit } deep
script-misplaced = `{ $name }` can be used only in { $places }
script-in-use = `{ $name }` is used inside a closure while a method is working on it; copy the list to a variable first
script-no-move = the computer has no move, but the game is not over and no timer is set
script-illegal-move = `think` chose `{ $choice }`, which is not among the moves
script-kind-node = a node
script-cell = Row { $row }, column { $column }
script-empty = empty
script-to-move = To move
script-hint = Hint: { $place }
script-moved = { $player }: { $place }
script-verdict = This game is a script: Parlour gives it no way to open your files, use the network or start programs.
script-standing = A script, with no way to your files or the network
script-remove-folder = Its folder will be deleted, with everything in it. Results and saved games are kept.
