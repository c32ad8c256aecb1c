# Model-translated.

album-new = Nová kategória
album-create = Vytvoriť
album-edit = Upraviť
album-name = Názov kategórie
album-search = Hľadať
album-none-found = Žiadny obrázok to nemá v názve, mene súboru ani v autorovi.
album-empty = Zatiaľ tu nie sú obrázky. Pretiahni nejaké do tohto okna, prilep jeden alebo stlač „Pridať“.
album-title = Názov
album-credit = Autor
album-licence = Licencia

## Adding and removing

album-add-title = Pridať obrázky, priečinok alebo zip
album-adding = Pridávajú sa obrázky…
album-paste = Prilepiť
album-pasted-name = Prilepený obrázok
album-nothing-to-paste = Nie je čo prilepiť. Najprv skopíruj obrázok alebo jeho súbor.
album-delete-body = Súbor „{ $file }“ sa vymaže z tvojho priečinka s obsahom a nedá sa to vrátiť. Rozohraným hrám obrázok zostane.
album-hide-body = Súbor nie je v tvojom priečinku s obsahom, preto sa obrázok pred hrami iba skryje. Tu ho môžeš znova zobraziť.
album-restore = Zobraziť skryté ({ $count })
album-restored = Skryté obrázky sú späť.

## The crop

album-crop = Orezať
album-crop-frame = Časť, ktorú dostanú hry
album-crop-value = šírka { $width } %, výška { $height } %, { $left } % zľava a { $top } % zhora
album-crop-reset = Bez výrezu
album-crop-done = Hotovo
album-crop-hint = Ťahaj rám, jeho okraje alebo rohy. Samotná fotka sa nemení.
album-crop-keys = Šípky: posun · + −: veľkosť · A D: šírka · W S: výška · Delete: celý obrázok
album-wrong-crop = `crop` potrebuje `left`, `top`, `width` a `height` v percentách, všetko vnútri obrázka

## Saving

album-saved = Uložené
album-saving = Ukladá sa…
album-not-saved = Neuložené
album-unsaved = Tvoje posledné zmeny nie sú uložené. { $fault }
album-retry = Skúsiť znova
album-unreadable = Kým sa tento súbor neopraví, nedá sa tu nič meniť. { $fault }
album-withheld = tento súbor skrýva alebo orezáva obrázky, takže kým nebude opravený, hry z jeho kategórie nedostanú žiadny
album-withheld-here = Tento súbor skrýva alebo orezáva obrázky, takže kým nebude opravený, hry nedostanú žiadny. Nič sa nevymazalo.
album-overtaken = Iný program medzitým zmenil to isté a jeho zmena zostáva. Neuložilo sa: „{ $text }“
album-crop-overtaken = Iný program medzitým zmenil tento obrázok, preto sa tvoje orezanie neuložilo.
album-file-busy = iný program ho stále mení
album-leave-title = Odísť bez uloženia?
album-leave = Odísť
