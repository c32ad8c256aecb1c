# Model-translated.

## Back up and Restore

settings-data = Tvoje údaje
settings-data-about = Záloha je jeden súbor so všetkými profilmi, výsledkami, hrami, nastaveniami a tvojím obsahom. Doplnky v nej nie sú.
settings-daily-backups = Parlour uchováva aj denné kópie, bez obsahu. Vyber tú, ktorú chceš obnoviť:
settings-no-daily-backups = Po prvom výsledku bude Parlour uchovávať aj denné kópie, bez obsahu. Zobrazia sa tu.
back-up = Zálohovať
back-up-failed = Záloha sa nevytvorila: { $cause }.
restore = Obnoviť
restore-from-file = Obnoviť zo súboru
restore-daily = Obnoviť kópiu z { $made }
restore-title = Obnoviť túto zálohu?
restore-about = Záloha je z { $made } (profily: { $profiles }; výsledky: { $results }). { $replaces } Nahradené údaje ostanú v priečinku s údajmi, v „set-aside“.
restore-replaces-all = Nahradí všetky profily, výsledky, hry, nastavenia aj tvoj obsah.
restore-replaces-database = Nahradí všetky profily, výsledky, hry a nastavenia.
restore-as-it-was = Nie je tam databáza, ktorá sa dá prečítať. Všetko, čo tam je, sa vráti bez zmeny. Nahradené údaje ostanú v priečinku s údajmi, v „set-aside“.
restore-unsaved = { $about } Posledné ťahy alebo nastavenia však nie sú uložené: { $cause }. Ak teraz obnovíš zálohu, stratia sa.
restoring = Obnovuje sa
restored = Obnovené. Nahradené údaje sú v { $folder }
restored-renamed = Obnovené súbory, ktoré si na tomto počítači nemohli ponechať názov: { $count }. Napríklad { $from } je teraz { $to }.
restore-failed = Súbor { $file } sa nedá obnoviť: { $cause }. Nič sa nezmenilo.

## Trouble with the database

store-mended = Súbor { $file } bol poškodený. Všetko, čo sa dalo prečítať, je prenesené a poškodený súbor je odložený v { $folder }. { $losses }
store-unmended = Hry a výsledky sa neukladajú, lebo súbor { $file } je poškodený a teraz sa nedá opraviť: { $cause }. { $remedy } { $losses }
store-unusable = Hry a výsledky sa neukladajú do súboru { $file }: { $cause }. Uložené údaje ostali nezmenené. { $remedy }
store-or-restore = { $refusal } Alebo obnov zálohu v Nastaveniach.
store-missing = Súbor { $file } chýbal alebo bol prázdny, preto sa začal odznova. Ak existujú denné kópie starého, môžeš ich obnoviť v Nastaveniach.
store-missing-kept = { $missing } Ak ho nájdeš, vlož ho do { $folder }, kde je to, čo po ňom ostalo, a obnov tento priečinok.
losses = Stratené výsledky: { $results }; hry a záznamy: { $games }; profily: { $profiles }.
losses-answers = { $losses } Stratené odpovede: { $count }.
losses-shortened = { $losses } Hry, ktoré pokračujú od skoršieho ťahu: { $count }.
losses-uncertain = { $losses } Poškodenie môže skrývať aj ďalšie.
remedy-full = Uvoľni miesto a spusti Parlour znova.
remedy-read-only = Povoľ zápis do súboru a jeho priečinka a spusti Parlour znova.
remedy-busy = Zavri ten druhý program a spusti Parlour znova.
remedy-newer = Ak ho chceš použiť, aktualizuj Parlour.
remedy-disk = Skontroluj priečinok a disk a spusti Parlour znova.
not-saved-rescue = Táto hra sa neukladá: { $cause }. Môžeš hrať ďalej. Ak si ju chceš nechať, ulož ju do súboru ({ CTRL() }+S).
not-saved-no-profile = Táto hra sa neukladá: { $cause }. Ak si ju chceš nechať, ulož ju do súboru ({ CTRL() }+S) a otvor ho v inom profile.
unwritable = Posledné ťahy nie sú uložené: { $cause }. Ak si chceš nechať rozohranú hru, pokračuj v nej a ulož ju do súboru ({ CTRL() }+S).
cause-home-in-use = databáza je otvorená v inom okne programu Parlour alebo v inom programe
cause-profile-gone = profil bol odstránený v inom okne
cause-removed = bolo to odstránené, možno v inom okne
cause-gone = databáza bola počas behu programu Parlour odstránená, vyprázdnená alebo nahradená
cause-stand-in = databázu sa nepodarilo otvoriť ({ $cause })
cause-unsafe = obsahuje súbory, aké v zálohe nebývajú
cause-unreadable-file = { $file } sa nedá prečítať ({ $cause })
cause-cancelled = bolo to zrušené
