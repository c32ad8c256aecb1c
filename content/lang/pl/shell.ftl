# Model-translated.

language-name = Polski

## Words used everywhere

back = Wstecz
cancel = Anuluj
save = Zapisz
open = Otwórz
remove = Usuń
loading = Wczytywanie
page-previous = Poprzednia strona
page-next = Następna strona
notice-dismiss = Zamknij
notice-more = Jeszcze { $count }
problem-at-line = { $file }, wiersz { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Profiles

welcome = Witaj w Parlour
welcome-about = Kto gra? Wpisz imię i wybierz postać.
welcome-go = Zagrajmy
profiles = Profile
profile-name = Imię
profile-add = Nowy profil
profile-change = Zmień profil
profile-change-named = Zmień profil { $name }
profile-remove-named = Usuń profil { $name }
profile-remove-about = Razem z profilem znikną jego wyniki i niedokończone gry. Tego nie można cofnąć.
profile-current = Teraz gra
profile-last = Nie można usunąć ostatniego profilu.
name-empty = Najpierw wpisz imię.
name-taken = Inny profil ma już to imię. Wybierz inne.
name-unfit = Imię ma najwyżej { $most } znaków, w jednym wierszu.
avatar-fox = Lis
avatar-owl = Sowa
avatar-cat = Kot
avatar-bear = Niedźwiedź
avatar-rabbit = Królik
avatar-frog = Żaba
avatar-panda = Panda
avatar-lion = Lew
avatar-penguin = Pingwin
avatar-dog = Pies
avatar-pig = Świnka
avatar-koala = Koala

## The launcher

launcher-content = Zawartość
launcher-plugins = Wtyczki
launcher-empty = Nie ma jeszcze gier. Dodaj grę na ekranie „Wtyczki”.
continue = Kontynuuj
continue-game = Kontynuuj: { $game }
open-saved = Otwórz zapisaną grę

## Challenges

challenge-title = Masz kod?
challenge-about = Zagraj tę samą partię co znajomi albo cała klasa.
challenge-code = Kod wyzwania
challenge-go = Podejmij wyzwanie
challenge-copy = Kopiuj kod
challenge-copied = Kod został skopiowany.
challenge-invalid = To nie jest kod wyzwania. Sprawdź każdą literę.
challenge-no-game = Ten kod dotyczy gry, która nie jest tu zainstalowana.
challenge-ready = Wyzwanie jest gotowe. Naciśnij „Nowa gra”.
challenge-other-version = Kod powstał w innej wersji gry, więc partia może się różnić.
challenge-other-content = Zawartość jest tu inna niż tam, gdzie powstał kod, więc partia będzie inna.

## Set-up

new-game = Nowa gra
tutorial = Samouczek
rules = Zasady
controls = Sterowanie
controls-common = W każdej grze
control-tab = Przechodzenie między przyciskami
setup-replaces = Nowa gra zastąpi niedokończoną.
setup-replaces-latest = Nowa gra zastąpi pierwszą na liście niedokończonych.
unfinished-game = { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[other] { $moves } ruchów
    } · { $time }
unfinished-copy = Kopia · { unfinished-game }
option-difficulty = Poziom trudności
option-opponent = Przeciwnik
option-category = Obrazy
option-packs = Zestawy pytań
difficulty-easy = Łatwy
difficulty-medium = Średni
difficulty-hard = Trudny
pack-endless = Za każdym razem nowe pytania
pack-size = { $count ->
    [one] { $count } pytanie
    [few] { $count } pytania
    [many] { $count } pytań
   *[other] { $count } pytania
}
category-size = { $count ->
    [one] { $count } obraz
    [few] { $count } obrazy
    [many] { $count } obrazów
   *[other] { $count } obrazu
}
picture-random = Losowo
picture-crop = Przesuń kwadrat
seat-people = Albo inna osoba przy tym komputerze:
seat-nobody = Nikt
seat-empty = Najpierw wybierz, kto zajmie każde miejsce.
forfeit-title = Poddać niedokończoną grę?
forfeit-about = Jest w niej już twój ruch, więc rozpoczęcie nowej liczy się jako porażka.
forfeit = Poddaj i zacznij

## Play

undo = Cofnij
redo = Ponów
hint = Podpowiedź
help-unranks = Wygrana po tym nie trafi do rankingu
copy-earlier = Ten wcześniejszy zapis jest kopią. Jeśli w nim zagrasz, wygrana nie trafi do rankingu ani tu, ani w pierwotnej grze.
copy-unseen = Tę grę zaczęto gdzie indziej lub zaczął ją ktoś inny, więc nie liczy się do rankingu.
timed-question-left = Gra została przerwana podczas pytania na czas, więc liczy się ono jako błędne.
pause = Pauza
resume = Wznów
thinking = Myśli
paused = Pauza
paused-about = Każdy ruch jest zapisany. Możesz wyjść i wrócić później.
retry = Ta sama partia
restart = Od nowa
leave = Wyjdź
save-to-file = Zapisz do pliku
hand-over = { $name }, twoja kolej
hand-over-about = Pozostali nie patrzą: to, co dalej, jest tajne.
hand-over-ready = Gotowe
not-saved = Ta gra nie jest zapisywana: { $cause }. Możesz grać dalej; zwolnij miejsce albo zapisz ją do pliku gdzie indziej.
not-saved-yet = Ta gra nie jest zapisywana: { $cause }. Możesz grać dalej; ruchy zostaną zapisane, gdy tylko będzie to możliwe.
unwritten = Ostatnie ruchy lub ustawienia nie są jeszcze zapisane: { $cause }. Zostaną zapisane, gdy tylko będzie to możliwe.
quit-unsaved-title = Zakończyć bez zapisywania?
quit-unsaved-about = Ostatnie ruchy lub ustawienia nie są zapisane: { $cause }. Jeśli teraz zakończysz, przepadną.
quit-unsaved = Zakończ mimo to
leave-unsaved-title = Wyjść bez zapisywania?
leave-unsaved-about = Ta gra nie jest zapisana: { $cause }. Może przepaść po zamknięciu programu Parlour, chyba że najpierw zapiszesz ją do pliku.
leave-unsaved = Wyjdź mimo to
picture-missing = Grze { $game } brakuje obrazu „{ $name }”.

## When a game fails

crash-title = Gra się zatrzymała
crash-panic = Gra { $game } napotkała błąd wewnętrzny: { $detail }
crash-timeout = Gra { $game } przestała odpowiadać i została zamknięta.
crash-memory = Grze { $game } zabrakło pamięci i została zamknięta.
crash-other = Gra { $game } zatrzymała się: { $detail }.
crash-scene = Gra { $game } wysłała scenę, której nie można pokazać: { $detail }.
crash-refused = Gra { $game } nie może działać dalej: { $detail }
crash-safe = Twoje dotychczasowe ruchy są bezpieczne.
crash-again = Już raz się tu zatrzymała. Może pomóc cofnięcie ruchu.
crash-log = Autorowi przyda się dziennik: { $file }
crash-recover = Wznów od ostatniego ruchu
crash-step-back = Cofnij ruch

## The end of a game

end-won = Wygrana!
end-lost = Koniec gry
end-draw = Remis
end-winner = Wygrywa { $name }!
end-placed = Gratulacje! Zajmujesz { $place }. miejsce.
play-again = Zagraj znowu
unranked-rules = Poza rankingiem: taki sposób gry lub takie zakończenie nie ma rankingu.
unranked-assisted = Nie liczy się do rankingu, bo użyto cofnięcia, podpowiedzi lub wcześniejszego zapisu.
unranked-known-deal = Nie liczy się do rankingu, bo tę partię już znasz.
unranked-unseen = Nie liczy się do rankingu, bo grę zaczęto na innym komputerze lub zaczął ją ktoś inny.
unranked-other-rules = Nie liczy się do rankingu, bo jeden ze skryptów gry zmienił się lub zawiódł po jej rozpoczęciu.
unranked-second-ending = Nie liczy się do rankingu, bo ta gra już raz się skończyła.

## Rankings and replay

rankings = Ranking
rankings-empty = Nie ma jeszcze wyników. Ukończ grę bez cofania i podpowiedzi, a pojawi się tutaj.
rankings-people = Między ludźmi
rankings-other-rules = Rozegrane przy innych wartościach zasad lub z innymi pytaniami
rankings-deal = Pierwsze próby we wspólnej partii { $name }
rankings-this-deal = Ta partia
rankings-deal-about = Wspólna partia ma własną tabelę, z pierwszą próbą każdego gracza.
rankings-to-beat = Do pobicia w tej partii
rankings-recent = Twoje ostatnie gry
rankings-score = Wynik
rankings-wins = Wygrane
rankings-draws = Remisy
rankings-losses = Porażki
rankings-points = Punkty
verdict-won = Wygrana
verdict-lost = Porażka
verdict-draw = Remis
export = Eksportuj wyniki
replay = Powtórka
replay-of = Powtórka: { $game }
replay-play = Odtwórz
replay-step = Ruch
replay-first = Na początek
replay-previous = Ruch wstecz
replay-next = Ruch dalej
replay-last = Na koniec
replay-remarks = Ruchy warte drugiego spojrzenia:

## Settings

settings = Ustawienia
settings-language = Język
settings-system = Jak w systemie
settings-appearance = Wygląd
settings-light = Jasny
settings-dark = Ciemny
settings-text-size = Rozmiar tekstu
settings-display = Wyświetlanie
settings-reduced-motion = Ogranicz ruch
settings-full-screen = Pełny ekran
settings-about = Parlour { $version }. Obrazy narysował, a tłumaczenia wykonał model sztucznej inteligencji.

## Files and the store

file-path = Nazwa lub ścieżka pliku
file-browse = Przeglądaj…
file-drop = Możesz też upuścić plik na to okno.
file-destination = Zostanie zapisany jako { $file }
file-name-forbidden = Windows nie pozwala na taką nazwę. Pomiń znaki : * ? " < > | i nie używaj nazwy urządzenia, takiej jak CON.
file-exists = Plik { $file } już istnieje. Zastąp go albo wpisz inną nazwę.
file-replace = Zastąp
file-written = Zapisano jako { $file }
file-unwritten = Nie można zapisać pliku { $file }: { $cause }. Wybierz inny folder.
open-failed = Nie można otworzyć pliku { $file }: { $cause }.
continue-failed = Nie można kontynuować gry: { $cause }.
save-damaged = Zapisana gra jest uszkodzona.
store-refused = Gry i wyniki nie są zapisywane, bo nie można użyć pliku { $file }: { $cause }. Plik pozostał bez zmian; przenieś go, aby zacząć od nowa.
store-failed = Nie udało się tego zapisać ani odczytać: { $cause }.
store-unwritten = Nie udało się zapisać ostatnich ruchów lub ustawień: { $cause }.
cause-in-use = gra jest otwarta w innym oknie
cause-newer = wymaga nowszej wersji Parlour
cause-save-too-large = plik z zapisem gry może mieć najwyżej { $most } MB
cause-foreign = to nie jest plik programu Parlour
cause-damaged = dane są uszkodzone lub niepełne
cause-locked = inny program zablokował bazę danych
cause-slow = dysk odpowiada powoli
cause-full = dysk jest pełny
cause-read-only = zapis jest niedozwolony
cause-disk = nie można czytać z dysku ani na nim zapisywać
cause-database = baza danych tego nie przyjęła
cause-no-game = gra „{ $game }” nie jest zainstalowana
