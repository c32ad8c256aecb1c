# Model-translated.

## Back up and Restore

settings-data = Twoje dane
settings-data-about = Kopia zapasowa to jeden plik ze wszystkimi profilami, wynikami, grami, ustawieniami i twoją zawartością. Nie ma w niej wtyczek.
settings-daily-backups = Parlour przechowuje też codzienne kopie, bez zawartości. Wybierz jedną, aby ją przywrócić:
settings-no-daily-backups = Gdy pojawi się pierwszy wynik, Parlour zacznie też przechowywać codzienne kopie, bez zawartości. Będą widoczne tutaj.
back-up = Utwórz kopię zapasową
back-up-failed = Nie utworzono kopii zapasowej: { $cause }.
restore = Przywróć
restore-from-file = Przywróć z pliku
restore-daily = Przywróć kopię z { $made }
restore-title = Przywrócić tę kopię?
restore-about = Kopia pochodzi z { $made } (profile: { $profiles }; wyniki: { $results }). { $replaces } Zastąpione dane zostaną w folderze danych, w „set-aside”.
restore-replaces-all = Zastąpi wszystkie profile, wyniki, gry, ustawienia i twoją zawartość.
restore-replaces-database = Zastąpi wszystkie profile, wyniki, gry i ustawienia.
restore-as-it-was = Nie ma tam bazy danych, którą da się odczytać. Wszystko, co tam jest, wróci bez zmian. Zastąpione dane zostaną w folderze danych, w „set-aside”.
restore-unsaved = { $about } Ostatnie ruchy lub ustawienia nie są jednak zapisane: { $cause }. Przepadną, jeśli teraz przywrócisz kopię.
restoring = Przywracanie
restored = Przywrócono. Zastąpione dane są w { $folder }
restored-renamed = Przywrócone pliki, które na tym komputerze nie mogły zachować nazwy: { $count }. Na przykład { $from } to teraz { $to }.
restore-failed = Nie można przywrócić pliku { $file }: { $cause }. Niczego nie zmieniono.

## Trouble with the database

store-mended = Plik { $file } był uszkodzony. Przeniesiono wszystko, co dało się odczytać, a uszkodzony plik zachowano w { $folder }. { $losses }
store-unmended = Gry i wyniki nie są zapisywane, bo plik { $file } jest uszkodzony i nie można go teraz naprawić: { $cause }. { $remedy } { $losses }
store-unusable = Gry i wyniki nie są zapisywane w pliku { $file }: { $cause }. Zapisane dane pozostały bez zmian. { $remedy }
store-or-restore = { $refusal } Możesz też przywrócić kopię zapasową w Ustawieniach.
store-missing = Pliku { $file } nie było albo był pusty, więc utworzono go od nowa. Jeśli są codzienne kopie starego, można je przywrócić w Ustawieniach.
store-missing-kept = { $missing } Jeśli go znajdziesz, umieść go w { $folder }, gdzie jest to, co po nim zostało, i przywróć ten folder.
losses = Utracone wyniki: { $results }; gry i powtórki: { $games }; profile: { $profiles }.
losses-answers = { $losses } Utracone odpowiedzi: { $count }.
losses-shortened = { $losses } Gry, które toczą się dalej od wcześniejszego ruchu: { $count }.
losses-uncertain = { $losses } Uszkodzenie może kryć więcej strat.
remedy-full = Zwolnij miejsce i uruchom Parlour ponownie.
remedy-read-only = Zezwól na zapis w pliku i jego folderze, a potem uruchom Parlour ponownie.
remedy-busy = Zamknij ten drugi program i uruchom Parlour ponownie.
remedy-newer = Zaktualizuj Parlour, aby go użyć.
remedy-disk = Sprawdź folder i dysk, a potem uruchom Parlour ponownie.
not-saved-rescue = Ta gra nie jest zapisywana: { $cause }. Możesz grać dalej. Aby ją zachować, zapisz ją do pliku ({ CTRL() }+S).
not-saved-no-profile = Ta gra nie jest zapisywana: { $cause }. Aby ją zachować, zapisz ją do pliku ({ CTRL() }+S) i otwórz go w innym profilu.
unwritable = Ostatnie ruchy nie są zapisane: { $cause }. Aby zachować niedokończoną grę, wznów ją i zapisz do pliku ({ CTRL() }+S).
cause-home-in-use = baza danych jest otwarta w innym oknie Parlour albo w innym programie
cause-profile-gone = profil został usunięty w innym oknie
cause-removed = zostało to usunięte, być może w innym oknie
cause-gone = bazę danych usunięto, opróżniono lub podmieniono podczas działania Parlour
cause-stand-in = nie udało się otworzyć bazy danych ({ $cause })
cause-unsafe = zawiera pliki, których nie ma w żadnej kopii zapasowej
cause-unreadable-file = nie można odczytać { $file } ({ $cause })
cause-cancelled = anulowano
