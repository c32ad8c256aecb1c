# Model-translated.

plugins-title = Wtyczki
plugins-add = Dodaj wtyczkę…
plugins-open-folder = Otwórz folder
plugins-hint = Aby dodać grę, naciśnij „Dodaj wtyczkę” i wybierz jej plik zip lub bibliotekę. Aby napisać własną, uruchom „parlour plugin new”.
plugins-installed = Zainstalowane
plugins-refused = Nie udało się wczytać
plugins-version = Wersja { $version } · { $origin }
plugins-bundled = Wbudowana w Parlour
plugins-remove = Usuń
plugins-remove-named = Usuń { $name }
plugins-remove-title = Usunąć { $name }?
plugins-remove-text = Plik zostanie usunięty. Wyniki i zapisane gry pozostaną.
plugins-removed = Usunięto: { $name }.
plugins-remove-failed = Nie można usunąć { $name }: { $detail }
plugins-install = Zainstaluj
plugins-install-title = Zainstalować { $name }?
plugins-install-replaces = Zastąpi każdą inną wersję tej samej gry.
plugins-added = Zainstalowano: { $name } { $version }.
plugins-not-added = Nie zainstalowano { $name }. { $reason }
plugins-build-failed = Kompilacja nie powiodła się. Nadal działa ostatnia dobra wersja.
plugins-position-lost = Nowa wersja nie potrafi odczytać pozycji, więc zacznij nową grę. { $detail }
plugins-no-file-manager = Nie udało się uruchomić menedżera plików ({ $detail }). Folder to { $folder }

plugin-refused-unreadable = Nie można odczytać pliku: { $detail }.
plugin-refused-unwritable = Nie można zainstalować: { $detail }.
plugin-refused-not-a-library = Ten plik nie jest biblioteką.
plugin-refused-truncated = Plik jest niekompletny: skopiuj go lub pobierz ponownie.
plugin-refused-other-system = Zbudowano ją dla { $detail }, a nie dla tego komputera.
plugin-refused-forbidden = Ten komputer nie pozwala uruchamiać dodanych programów z twoich folderów (są zamontowane z opcją „noexec”). Zwróć się do osoby, która się nim opiekuje.
plugin-refused-unloadable = System nie może jej wczytać: { $detail }.
plugin-refused-not-a-plugin = Ta biblioteka nie jest grą dla Parlour.
plugin-refused-stale = Zbudowano ją z SDK, które nie pasuje do tej wersji Parlour: zbuduj ją ponownie.
plugin-refused-too-new = Wymaga nowszej wersji Parlour.
plugin-refused-manifest = Jej manifest jest błędny: { $detail }.
plugin-refused-died = Przerwała działanie podczas wczytywania ({ $detail }).
plugin-refused-duplicate = Grę „{ $detail }” dostarcza już inna biblioteka.
