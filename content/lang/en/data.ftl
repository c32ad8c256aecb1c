## Back up and Restore

settings-data = Your data
settings-data-about = A backup is one file with all profiles, results, games, settings and your own content. Plugins are not in it.
settings-daily-backups = Parlour also keeps daily copies, without content. Choose one to restore it:
settings-no-daily-backups = Once there is a result, Parlour also keeps daily copies, without content. They will be listed here.
back-up = Back up
back-up-failed = No backup was made: { $cause }.
restore = Restore
restore-from-file = Restore from a file
restore-daily = Restore the copy of { $made }
restore-title = Restore this backup?
restore-about = It is from { $made } (profiles: { $profiles }; results: { $results }). { $replaces } What it replaces is kept, in the data folder under “set-aside”.
restore-replaces-all = It replaces all profiles, results, games, settings and your own content.
restore-replaces-database = It replaces all profiles, results, games and settings.
restore-as-it-was = It has no database that can be read there. All that it has is put back as it was. What that replaces is kept, in the data folder under “set-aside”.
restore-unsaved = { $about } But the latest moves or settings are not saved: { $cause }. They are lost if you restore now.
restoring = Restoring
restored = Restored. What was replaced is in { $folder }
restored-renamed = Restored files that could not keep their names on this computer: { $count }. For example, { $from } is now { $to }.
restore-failed = { $file } cannot be restored: { $cause }. Nothing was changed.

## Trouble with the database

store-mended = { $file } was damaged. All that could be read has been carried over, and the damaged file is kept in { $folder }. { $losses }
store-unmended = Games and results are not being saved, because { $file } is damaged and cannot be mended now: { $cause }. { $remedy } { $losses }
store-unusable = Games and results are not being saved to { $file }: { $cause }. What is stored has been left as it is. { $remedy }
store-or-restore = { $refusal } Or restore a backup in Settings.
store-missing = { $file } was missing or empty, and has been begun afresh. Any daily copies of the old one can be restored in Settings.
store-missing-kept = { $missing } If you find the old file, put it in { $folder }, beside its pictures and latest changes, and restore that folder.
losses = Lost results: { $results }; games and replays: { $games }; profiles: { $profiles }.
losses-answers = { $losses } Lost answers: { $count }.
losses-shortened = { $losses } Games that go on from an earlier move: { $count }.
losses-uncertain = { $losses } The damage may hide more.
remedy-full = Free some space, then start Parlour again.
remedy-read-only = Allow writing to the file and its folder, then start Parlour again.
remedy-busy = Close the other one, then start Parlour again.
remedy-newer = Upgrade Parlour to use it.
remedy-disk = Check the folder and its disk, then start Parlour again.
not-saved-rescue = This game is not being saved: { $cause }. You can play on. To keep it, save it to a file ({ CTRL() }+S).
not-saved-no-profile = This game is not being saved: { $cause }. To keep it, save it to a file ({ CTRL() }+S) and open that under another profile.
unwritable = The latest moves are not saved: { $cause }. To keep an unfinished game, continue it and save it to a file ({ CTRL() }+S).
cause-home-in-use = another Parlour window, or another program, has the database open
cause-profile-gone = its profile has been removed in another window
cause-removed = it has been removed, perhaps in another window
cause-gone = the database was deleted, emptied or replaced while Parlour was running
cause-stand-in = the database could not be opened ({ $cause })
cause-unsafe = it holds files that no backup has
cause-unreadable-file = { $file } cannot be read ({ $cause })
cause-cancelled = it was cancelled
