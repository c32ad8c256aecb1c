## A school computer

school = School computer
school-no-pin = A teacher’s PIN keeps pupils out of Content, Plugins, exports and backups, and from renaming or removing profiles.
school-has-pin = A PIN is set. It guards Content, Plugins, exports, backups and profiles, but not the files on the disk.
school-hidden = Hidden: { $games }
content-for-all = For all users of this computer

## The PIN

pin-title = Teacher’s PIN
pin-about-drop = Enter the PIN to add “{ $name }” to this computer.
pin-about-drops = Enter the PIN to add these { $count } items to this computer: { $names }
pin-list-grew = More has been dropped. Check the list, and type the PIN again.
pin-for-content = Enter the PIN to open Content, where answers can be read and changed.
pin-for-quiz = Enter the PIN to edit a quiz.
pin-for-quiz-export = Enter the PIN to export a quiz with its answers.
pin-for-pictures = Enter the PIN to edit a picture category.
pin-for-replace = Enter the PIN to let “{ $name }” replace what is on this computer.
pin-for-plugins = Enter the PIN to open Plugins, where games are installed and removed.
pin-for-back-up = Enter the PIN to back up all profiles, results and content.
pin-for-restore = Enter the PIN to restore a backup in place of all profiles, results and content.
pin-for-profile = Enter the PIN to change the profile “{ $name }”.
pin-for-profile-removal = Enter the PIN to remove the profile “{ $name }”.
pin-for-results = Enter the PIN to export the results.
pin-for-change = Enter the current PIN to change it.
pin-for-removal = Enter the PIN to remove it from this computer.
pin-for-hiding = Enter the PIN to hide games, or to show them again.
pin-lapsed = This was left open, and has been locked. Enter the PIN to go on, or cancel to close it.
pin-unsaved = This has unsaved changes, so it stays open. Enter the PIN to get back to them.
pin-field = PIN
pin-unlock = Unlock
pin-wrong = That is not the PIN.
pin-wait = Too many wrong PINs. Try again in { $minutes } min.
pin-damaged = { $file } is damaged. Delete that file, and set the PIN again.
pin-for-all = An administrator has set the PIN for all users of this computer. It cannot be changed here.
pin-set = Set a PIN
pin-change = Change the PIN
pin-remove = Remove the PIN
pin-remove-title = Remove the PIN?
pin-remove-about = Anyone at this computer will be able to read answers, install games, remove profiles and restore backups.
pin-new-about = Use { $least } or more digits or letters. A forgotten PIN can only be reset by deleting the file “pin” in Parlour’s data folder.
pin-new = New PIN
pin-again = The same again
pin-differs = The two differ. Type both again.
pin-unfit = A PIN has { $least } to { $most } characters.
pin-saved = The PIN is set.
pin-removed = The PIN is removed.
cause-reserved = while a PIN is set, nothing is saved among Parlour’s own files; choose another folder
cause-not-replaceable = while a PIN is set, a saved game replaces only another saved game

## Hidden games

hide-games = Hide games
hide-games-about = Switch on the games to hide. They leave the launcher and cannot be started; their results and saves stay.
hide-games-for-all = Hidden by an administrator
cause-hidden = the game “{ $game }” is hidden on this computer
game-hidden = This game is hidden on this computer, and cannot be started.
challenge-hidden-game = This code is for a game that is hidden on this computer.

## Packs that a code or a saved game needs

packs-missing = { $count ->
    [1] The quiz pack “{ $names }” is not on this computer. Add it to play the same deal, or choose another below.
   *[other] These quiz packs are not on this computer: { $names }. Add them to play the same deal, or choose others below.
}
packs-missing-and-others = Not all of this code’s quiz packs are on this computer. Missing: { $names }, and perhaps more. Add them, or choose others below.
packs-missing-unnamed = A quiz pack that this code needs was not found on this computer. Ask whoever made the code for its packs, or choose others below.
packs-undecided = This computer has too many quiz packs to work out which of them this code means, or whether one is missing. Ask whoever made the code, and choose them below.
packs-none-chosen = Choose a quiz pack first.
