# What checking, adding and removing content find.

fault-script-when-roll = { $cause }, when `{ $call }` gives { $value }
fault-script-when-pick = { $cause }, when `pick` takes an item from an end of its list
fault-script-when-streak = { $cause }, when several random numbers are all at their lowest or highest
fault-script-given = given { $numbers }: { $cause }
fault-script-untried = it was not tried, because no table of the game names it
content-nothing-new = Nothing was added: you already have the same.
fault-name-shared = it got a number, since on this system another file of the zip has the same name; a question that names it shows that other one, so rename it and add the zip again
fault-name-taken = it works only under this name, which a different file of yours has; add it again, and replace that one

staying-unfinished = { $count ->
    [one] A copy of 1 removed picture stays, because an unfinished game ({ $players }) shows it. It goes when that game and its replay do.
   *[other] Copies of { $count } removed pictures stay, because unfinished games ({ $players }) show them. They go when those games and their replays do.
}
staying-replay = { $count ->
    [one] A copy of 1 removed picture stays, because a replay ({ $players }) shows it. It goes when the replay does, or the profile.
   *[other] Copies of { $count } removed pictures stay, because replays ({ $players }) show them. They go when the replays do, or the profiles.
}
staying-running = { $count ->
    [one] A copy of 1 removed picture stays for now, because a game that is open shows it.
   *[other] Copies of { $count } removed pictures stay for now, because a game that is open shows them.
}
staying-unknown = { $count ->
    [one] A copy of 1 removed picture stays for now, because Parlour cannot tell whether a game shows it.
   *[other] Copies of { $count } removed pictures stay for now, because Parlour cannot tell whether a game shows them.
}
staying-untraced = { $count ->
    [one] A game from a save file, a backup or an earlier Parlour keeps 1 picture, which may be among those removed.
   *[other] Games from save files, backups or an earlier Parlour keep { $count } pictures, which may be among those removed.
}
staying-set-aside = What a restore replaced is kept in { $folder }, and may hold these pictures too. Delete it if you no longer need it.
