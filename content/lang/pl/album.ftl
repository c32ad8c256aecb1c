# Model-translated.

album-new = Nowa kategoria
album-create = Utwórz
album-edit = Edytuj
album-name = Nazwa kategorii
album-search = Szukaj
album-none-found = Żaden obraz nie ma tego w tytule, nazwie pliku ani podpisie autora.
album-empty = Nie ma jeszcze obrazów. Upuść kilka w tym oknie, wklej jeden lub naciśnij „Dodaj”.
album-title = Tytuł
album-credit = Autor
album-licence = Licencja

## Adding and removing

album-add-title = Dodaj obrazy, folder lub zip
album-adding = Dodawanie obrazów…
album-paste = Wklej
album-pasted-name = Wklejony obraz
album-nothing-to-paste = Nie ma obrazu do wklejenia. Najpierw skopiuj obraz lub jego plik.
album-delete-body = Plik „{ $file }” zniknie z twojego folderu zawartości i nie da się tego cofnąć. Rozpoczęte gry zachowają ten obraz.
album-hide-body = Tego pliku nie ma w twoim folderze zawartości, więc obraz zostanie tylko ukryty przed grami. Możesz go tu przywrócić.
album-restore = Przywróć ukryte ({ $count })
album-restored = Ukryte obrazy wróciły.

## The crop

album-crop = Przytnij
album-crop-frame = Fragment, który dostają gry
album-crop-value = szerokość { $width }%, wysokość { $height }%, { $left }% od lewej i { $top }% od góry
album-crop-reset = Bez kadrowania
album-crop-done = Gotowe
album-crop-hint = Przeciągnij ramkę, jej krawędzie lub rogi. Samo zdjęcie się nie zmienia.
album-crop-keys = Strzałki: przesuń · + −: rozmiar · A D: szerokość · W S: wysokość · Delete: cały obraz
album-wrong-crop = `crop` wymaga wartości `left`, `top`, `width` i `height` w procentach, mieszczących się w obrazie

## Saving

album-saved = Zapisano
album-saving = Zapisywanie…
album-not-saved = Nie zapisano
album-unsaved = Twoje ostatnie zmiany nie zostały zapisane. { $fault }
album-retry = Spróbuj ponownie
album-unreadable = Nie można tu niczego zmienić, dopóki ten plik nie zostanie poprawiony. { $fault }
album-withheld = ten plik ukrywa lub kadruje obrazy, więc do czasu jego naprawienia gry nie dostaną żadnego z tej kategorii
album-withheld-here = Ten plik ukrywa lub kadruje obrazy, więc do czasu jego naprawienia gry nie dostaną żadnego z nich. Nic nie zostało usunięte.
album-overtaken = Inny program zmienił w tym czasie to samo i jego zmiana zostaje. Nie zapisano: „{ $text }”
album-crop-overtaken = Inny program zmienił w tym czasie ten obraz, więc twoje przycięcie nie zostało zapisane.
album-file-busy = inny program ciągle go zmienia
album-leave-title = Wyjść bez zapisywania?
album-leave = Wyjdź
