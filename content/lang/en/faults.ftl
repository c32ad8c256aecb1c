# What is wrong with a file or a game. The English is also in the code, for the command line.

## Where and what

fault-key-is = `{ $key }` { $cause }
fault-at-key = `{ $key }`: { $cause }
fault-and = { $list } and { $next }

## Kinds of value, in the nominative

fault-kind-nothing = an empty value
fault-kind-flag = `true` or `false`
fault-kind-whole = a whole number
fault-kind-number = a number
fault-kind-text = a string of text
fault-kind-character = a single character
fault-kind-list = a list
fault-kind-keys = a group of keys
fault-kind-function = a function
fault-kind-other = a value of another kind
fault-given-text = a string of text (“{ $text }”)

## Tables: these follow a key's name

fault-out-of-range = must be from { $least } to { $most }, not { $value }
fault-unknown-key = is not a key that this table has; check its spelling
fault-outside-levels = must stand under a level's heading, such as `[easy]`
fault-must-be = must be { $value }

## Values

fault-mismatch = { $wanted } is needed, not { $given }
fault-unwanted = { $given } cannot be used here
fault-unfit = this value cannot be used here
fault-missing = `{ $key }` is missing
fault-none-of = `{ $name }` is none of { $known }
fault-length = the number of items must be { $wanted }, not { $given }
fault-negative = the number cannot be negative, as { $number } is
fault-too-large = { $number } is too large
fault-too-small = { $number } is too small
fault-number-too-large = a number is too large
fault-no-colour = `{ $name }` is no colour; write one like `"#ab4526"`
fault-text-needed = a text is needed, or one for each language
fault-name-needed = a name in quotes is needed
fault-newer = version { $version } needs a newer Parlour

## How a file is written

fault-curly-quotes = use straight quotes (") round text
fault-no-break-space = there is a no-break space here; retype the spaces
fault-decimal-comma = write a number with a point and no comma, as in 1.5
fault-unquoted = put quotes (") round text, and write `true` and `false` in small letters
fault-open-quote = a string of text lacks its closing quote
fault-open-bracket = a bracket is opened and never closed
fault-backslash = write a backslash in text twice
fault-comma = a comma is missing, or there is one too many
fault-bad-number = write a number with digits alone, as in 12 or 0.5, and text in quotes
fault-twice = this key or heading is in the file twice
fault-no-value = nothing follows the = sign
fault-not-a-key = a line needs a key, = and a value; put quotes round a key that has spaces or letters outside a to z
fault-too-deep = too many brackets stand inside one another
fault-mistyped = look here for a missing or extra quote, bracket or comma
fault-yaml-tab = indent with spaces, not with the Tab key
fault-yaml-layout = indent the line like its neighbours, and put quotes round text that has a colon or starts with a sign
fault-tag-not-closed = <{ $name }> has no </{ $name }> after it
fault-tag-not-opened = </{ $name }> has no <{ $name }> before it
fault-bad-tag = a tag here is mistyped or has no partner; in text, write < as `&lt;`
fault-svg-twice = the tag has `{ $name }` twice
fault-svg-unquoted = put straight quotes (") round each value in a tag
fault-svg-ampersand = write & as `&amp;`, and any other sign as itself
fault-svg-prefix = `{ $prefix }:` needs `xmlns:{ $prefix }` in the <svg> tag
fault-svg-root = the first tag must be `{ $tag }`
fault-svg-size = the drawing needs a `width` and a `height` above 0
fault-svg-too-complex = the drawing has too many parts, or too many inside one another
fault-ends-too-soon = it ends before its brackets are closed
fault-get-again = copy, download or export it again
fault-no-part = { $name } is missing
fault-no-anki-table = the collection has no table of { $name }
fault-no-note-type = the note's type is missing
fault-no-sheet = a sheet is missing
fault-no-cell-text = a cell's text is missing
fault-no-pixels = it has no pixels
fault-cut-part = a part of it is cut short
fault-cut-record = a record is cut short
fault-cut-sheet = it ends in the middle of a sheet
fault-cut-picture = it ends in the middle of the picture
fault-overlong-entry = an entry expands beyond its declared size
fault-picture-altered = a picture in it has been altered
fault-misnamed = the game has no file of this name; was “{ $meant }” meant?
fault-no-game = no game called “{ $game }” is installed
fault-game-died = the game { $cause }
fault-no-such-table = the game has no table of this name

## Translations

fault-message-layout = a message needs a name in the letters a to z, = and its text; indent any further lines
fault-message-default = exactly one of a message's forms needs a star before it, as in `*[other]`
fault-message-braces = curly brackets must come in pairs, and hold a name such as `$count`
fault-message-too-deep = a message has more than { $limit } brackets

## Scripts

fault-script-ends = the script ends too soon; is a bracket not closed?
fault-script-missing-sign = `{ $sign }` is missing here or just before
fault-script-stray-sign = `{ $sign }` cannot stand here
fault-script-twice = `{ $name }` is given twice
fault-script-name-needed = a name is needed here
fault-script-needs = the script needs a function `fn { $name }(args)`
fault-no-usual-function = it defines none of the functions of the game's own script: { $names }
fault-script-unknown-name = nothing is called `{ $name }` here; check its spelling
fault-script-no-key = there is no key `{ $key }` here
fault-script-misspelt-key = there is no key `{ $key }` here; was `{ $meant }` meant?
fault-script-hint = { $cause } (see also line { $line }: { $hint })
fault-script-no-function = there is no function `{ $name }`
fault-script-function-misused = there is no function `{ $name }` that takes { $kinds }
fault-script-sign-misused = `{ $name }` cannot be used with { $kinds }
fault-script-list-needed = a list is needed here
fault-script-no-item = there is no item { $index }: the length is { $length }, and counting starts at 0
fault-script-constant = `{ $name }` cannot be changed
fault-script-zero = a number is divided by zero
fault-script-no-result = this calculation has no result
fault-script-misused = this step cannot be carried out
fault-script-thrown = the script stopped, saying “{ $words }”
fault-script-rand = in `{ $call }` the first number is the larger
fault-script-pick = `pick` was given an empty list
fault-script-sleep = a script cannot use `sleep`
fault-script-import = a script cannot use `import`
fault-script-endless = the script did not finish in { $limit } steps; is a loop endless?
fault-script-memory = the script used more than { $limit } MB of memory
fault-script-too-long = the script used too much memory: a text or a list is too long
fault-script-too-deep = the script's functions call each other too deeply
fault-returned = `{ $function }` returned the wrong kind of value: { $cause }
fault-script-nested = the script returned something nested too deeply
fault-script-not-finite = the script returned a number that is not finite; is something divided by zero?
fault-script-not-data = the script returned { $kind }, which is not plain data

## Kinds of question that cannot be asked

fault-unasked-adaptive = adaptive
fault-unasked-audio = audio
fault-unasked-calculated = calculated
fault-unasked-composite = composite
fault-unasked-hotspot = hotspot
fault-unasked-nested-ordering = nested ordering
fault-unasked-open-range = open range
fault-unasked-pattern = regular expression

## Files and downloads: the end of a sentence

fault-not-found = the file or its folder does not exist
fault-not-allowed = you do not have permission to use it
fault-read-only = the disk can only be read
fault-disk-full = the disk is full
fault-file-too-large = the file is too large for the disk
fault-exists = something of that name is already there
fault-is-a-folder = it is a folder, not a file
fault-not-a-folder = a file stands where a folder is needed
fault-bad-name = the name is too long, or has signs that are not allowed
fault-busy = another program is using it
fault-no-memory = there is not enough memory
fault-bad-data = it is damaged or incomplete
fault-system-code = the system refused, with the code { $code }
fault-system-words = the system says “{ $words }”
fault-not-watched = the system will not watch it for changes
fault-timed-out = no answer came in time
fault-unreachable = the server cannot be reached; check the connection
fault-server-refused = the server answered with the code { $code }
fault-server-garbled = the server's answer makes no sense
fault-bad-address = the address is mistyped
fault-proxy-refused = the network's proxy refused the connection
fault-insecure = no safe connection could be made; check the computer's date
fault-reader-slow = it took more than { $seconds } seconds
fault-reader-memory = it needs too much memory
fault-reader-crashed = something in it stopped its reader
fault-reader-died = its reader { $cause }

## Why a game cannot go on

fault-damaged-save = The saved game is damaged.
fault-newer-save = This save needs a newer version of the game.
fault-older-save = This version of the game cannot read saves of version { $version }.
fault-no-table = The table { $name }.toml is missing, or lacks this level.
fault-no-script = The script { $name } is missing.
fault-no-picture = The picture is missing.
fault-no-pictures = The category has no pictures.
fault-misunderstood = The game and Parlour could not understand each other.

## How a game ended: these finish crash-other, plugin-refused-died and fault-reader-died

fault-died-panic = panicked: { $message }
fault-died-signal = crashed with { $signal }
fault-died-stack = crashed with a stack overflow
fault-died-timeout = stopped answering
fault-died-memory = ran out of memory
fault-died-garbled = sent a message that cannot be read
fault-died-oversized = sent a message over the limit of { $limit } MB
fault-died-exit = quit with status { $status }
fault-died-unstarted = could not be started: { $cause }
fault-died-unloaded = could not be loaded ({ $reason })

## Scenes

fault-scene-too-large = the scene has more than { $limit } nodes
fault-scene-too-deep = the scene is nested more than { $limit } deep
fault-scene-out-of-order = a node comes before its parent
fault-scene-node-not-finite = the node `{ $id }` has a size or place that is not a finite number
fault-scene-not-finite = a node has a size or place that is not a finite number
fault-scene-question = a question has more than { $limit } parts

## Libraries and their manifests

fault-library-needs = it needs “{ $name }”, which is not installed
fault-library-needs-another = it needs another library, which is not installed
fault-library-newer-system = it was built for a newer system
fault-library-unfit = it is damaged, was built for another system, or lies where programs may not run
fault-manifest-name = `{ $name }` is no valid name: use up to 48 lower-case letters, digits, `-` and `_`
fault-manifest-twice = two options are called `{ $key }`: rename one
fault-manifest-seats = there are more than eight seats: remove some
fault-manifest-no-choices = the option `{ $key }` has no choices: give it some
fault-manifest-default = the option `{ $key }` cannot be `{ $value }`: correct its `starts_as`
fault-manifest-outside = the path of a file in `carry!` leaves its folder
