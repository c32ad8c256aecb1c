# Model-translated.

fault-script-when-roll = { $cause }, gdy `{ $call }` daje { $value }
fault-script-when-pick = { $cause }, gdy `pick` wybiera pierwszy lub ostatni element listy
fault-script-when-streak = { $cause }, gdy kilka losowych liczb ma naraz najmniejszą lub największą wartość
fault-script-given = dla { $numbers }: { $cause }
fault-script-untried = nie został sprawdzony, bo nie wskazuje go żadna tabela gry
content-nothing-new = Niczego nie dodano: masz już to samo.
fault-name-shared = dostał numer, bo w tym systemie inny plik w archiwum ma tę samą nazwę; pytanie, które go wskazuje, pokaże tamten, więc zmień jego nazwę i dodaj archiwum ponownie
fault-name-taken = działa tylko pod tą nazwą, a ma ją inny twój plik; dodaj go ponownie i zastąp tamten

staying-unfinished = Zostają kopie usuniętych obrazów ({ $count }), bo pokazują je niedokończone gry ({ $players }). Znikną razem z tymi grami i ich powtórkami.
staying-replay = Zostają kopie usuniętych obrazów ({ $count }), bo pokazują je powtórki ({ $players }). Znikną razem z powtórkami albo z profilami.
staying-running = Na razie zostają kopie usuniętych obrazów ({ $count }), bo pokazuje je otwarta gra.
staying-unknown = Na razie zostają kopie usuniętych obrazów ({ $count }), bo nie da się ustalić, czy pokazuje je jakaś gra.
staying-untraced = Gry z plików zapisu, z kopii zapasowych lub ze starszej wersji Parlour przechowują obrazy ({ $count }), które mogą być wśród usuniętych.
staying-set-aside = To, co zastąpiono przy przywracaniu kopii, jest w { $folder } i też może zawierać te obrazy. Usuń to, jeśli już tego nie potrzebujesz.
