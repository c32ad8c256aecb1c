language-name = English

## Words used everywhere

back = Back
cancel = Cancel
save = Save
open = Open
remove = Remove
loading = Loading
page-previous = Previous page
page-next = Next page
notice-dismiss = Dismiss
notice-more = { $count } more
problem-at-line = { $file }, line { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Profiles

welcome = Welcome to Parlour
welcome-about = Who is playing? Type a name and pick a face.
welcome-go = Let’s play
profiles = Profiles
profile-name = Name
profile-add = New profile
profile-change = Change profile
profile-change-named = Change { $name }
profile-remove-named = Remove { $name }
profile-remove-about = This profile’s results and unfinished games go with it. That cannot be undone.
profile-current = Playing now
profile-last = The last profile cannot be removed.
name-empty = Type a name first.
name-taken = Another profile has that name. Choose a different one.
name-unfit = A name has at most { $most } characters, on one line.
avatar-fox = Fox
avatar-owl = Owl
avatar-cat = Cat
avatar-bear = Bear
avatar-rabbit = Rabbit
avatar-frog = Frog
avatar-panda = Panda
avatar-lion = Lion
avatar-penguin = Penguin
avatar-dog = Dog
avatar-pig = Pig
avatar-koala = Koala

## The launcher

launcher-content = Content
launcher-plugins = Plugins
launcher-empty = There are no games yet. Add one under Plugins.
continue = Continue
continue-game = Continue { $game }
open-saved = Open saved game

## Challenges

challenge-title = Got a code?
challenge-about = Play the very same deal as a friend or your class.
challenge-code = Challenge code
challenge-go = Take the challenge
challenge-copy = Copy the code
challenge-copied = The code is copied.
challenge-invalid = That is not a challenge code. Check each letter.
challenge-no-game = This code is for a game that is not installed here.
challenge-ready = The challenge is set up. Press New game to play it.
challenge-other-version = This code was made with another version of the game, so the deal may differ.
challenge-other-content = The content here differs from where this code was made, so the deal will differ.

## Set-up

new-game = New game
tutorial = Tutorial
rules = Rules
controls = Controls
controls-common = In every game
control-tab = Move between buttons
setup-replaces = A new game replaces your unfinished one.
setup-replaces-latest = A new game replaces the first in your list of unfinished ones.
unfinished-game = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } · { $time }
unfinished-copy = Copy · { unfinished-game }
option-difficulty = Difficulty
option-opponent = Opponent
option-category = Pictures
option-packs = Quiz packs
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
pack-endless = New questions every time
pack-size = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
category-size = { $count ->
    [one] { $count } picture
   *[other] { $count } pictures
}
picture-random = Surprise me
picture-crop = Move the square
seat-people = Or another person at this computer:
seat-nobody = Nobody
seat-empty = Choose who takes each seat first.
forfeit-title = Give up the unfinished game?
forfeit-about = You have moved in it, so starting another counts as a loss.
forfeit = Give up and start

## Play

undo = Undo
redo = Redo
hint = Hint
help-unranks = A win after this is not ranked
copy-earlier = This earlier save is a copy. If you play it, a win is not ranked, here or in the game itself.
copy-unseen = This game was begun elsewhere or by someone else, so it is not ranked.
timed-question-left = You left during a timed question, so it counts as missed.
pause = Pause
resume = Resume
thinking = Thinking
paused = Paused
paused-about = Every move is saved. You can leave now and continue later.
retry = Retry
restart = Restart
leave = Leave
save-to-file = Save to a file
hand-over = { $name }, it’s your turn
hand-over-about = Everyone else, look away: what comes next is secret.
hand-over-ready = I’m ready
not-saved = This game is not being saved: { $cause }. You can play on; free some space, or save it to a file elsewhere.
not-saved-yet = This game is not being saved: { $cause }. You can play on; your moves are written as soon as they can be.
unwritten = The latest moves or settings are not saved yet: { $cause }. They are written as soon as they can be.
quit-unsaved-title = Quit without saving?
quit-unsaved-about = The latest moves or settings are not saved: { $cause }. They are lost if you quit now.
quit-unsaved = Quit anyway
leave-unsaved-title = Leave without saving?
leave-unsaved-about = This game is not saved: { $cause }. It may be lost when Parlour closes, unless you first save it to a file.
leave-unsaved = Leave anyway
picture-missing = { $game } needs the picture “{ $name }”, which is missing.

## When a game fails

crash-title = The game stopped
crash-panic = { $game } panicked: { $detail }
crash-timeout = { $game } stopped answering and was ended.
crash-memory = { $game } ran out of memory and was ended.
crash-other = { $game } { $detail }.
crash-scene = { $game } sent a scene that cannot be shown: { $detail }.
crash-refused = { $game } cannot go on: { $detail }
crash-safe = Your moves so far are safe.
crash-again = It stopped here before. Stepping back a move may get round it.
crash-log = Its author will want the log: { $file }
crash-recover = Go on from the last move
crash-step-back = Step back

## The end of a game

end-won = You won!
end-lost = Game over
end-draw = A draw
end-winner = { $name } wins!
end-placed = Congratulations! You take place { $place }.
play-again = Play again
unranked-rules = Not ranked: this way of playing, or of ending, has no ranking.
unranked-assisted = Not ranked, because undo, a hint or an earlier save was used.
unranked-known-deal = Not ranked, because you have played this deal before.
unranked-unseen = Not ranked, because this game was begun on another computer or by someone else.
unranked-other-rules = Not ranked, because one of the game’s scripts was changed or failed after the deal.
unranked-second-ending = Not ranked, because this game had ended once already.

## Rankings and replay

rankings = Rankings
rankings-empty = No results yet. Finish a game without undo or hints, and it shows here.
rankings-people = Between people
rankings-other-rules = Played under other rule values, or with other questions
rankings-deal = First tries at the shared deal { $name }
rankings-this-deal = This deal
rankings-deal-about = A shared deal has a table of its own, with everyone’s first try.
rankings-to-beat = To beat on this deal
rankings-recent = Your latest games
rankings-score = Score
rankings-wins = Wins
rankings-draws = Draws
rankings-losses = Losses
rankings-points = Points
verdict-won = Won
verdict-lost = Lost
verdict-draw = Draw
export = Export results
replay = Replay
replay-of = Replay: { $game }
replay-play = Play
replay-step = Move
replay-first = To the start
replay-previous = One move back
replay-next = One move on
replay-last = To the end
replay-remarks = Moves worth a second look:

## Settings

settings = Settings
settings-language = Language
settings-system = As the system
settings-appearance = Appearance
settings-light = Light
settings-dark = Dark
settings-text-size = Text size
settings-display = Display
settings-reduced-motion = Reduce motion
settings-full-screen = Full screen
settings-about = Parlour { $version }. Its pictures are model-drawn, and its translations model-translated.

## Files and the store

file-path = File name or path
file-browse = Browse…
file-drop = You can also drop the file on this window.
file-destination = It will be saved as { $file }
file-name-forbidden = Windows does not allow this name. Leave out : * ? " < > | and do not use a device’s name, such as CON.
file-exists = { $file } exists already. Replace it, or type another name.
file-replace = Replace
file-written = Saved as { $file }
file-unwritten = { $file } could not be written: { $cause }. Choose another folder.
open-failed = { $file } cannot be opened: { $cause }.
continue-failed = The game cannot be continued: { $cause }.
save-damaged = The saved game is damaged.
store-refused = Games and results are not being saved, because { $file } cannot be used: { $cause }. The file has been left as it is; move it away to start afresh.
store-failed = That could not be saved or read: { $cause }.
store-unwritten = The latest moves or settings could not be saved: { $cause }.
cause-in-use = it is open in another window
cause-newer = it needs a newer Parlour
cause-save-too-large = a save file holds at most { $most } MB
cause-foreign = it is not a Parlour file
cause-damaged = it is damaged or incomplete
cause-locked = another program has locked the database
cause-slow = the disk is slow to answer
cause-full = the disk is full
cause-read-only = it may not be written to
cause-disk = the disk cannot be read or written
cause-database = the database did not accept it
cause-no-game = the game “{ $game }” is not installed
