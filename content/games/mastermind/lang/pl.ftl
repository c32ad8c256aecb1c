# Model-translated.
title = Mastermind
tagline = Złam szyfr albo przyłap oszusta, który go ułożył.
rules =
    Na górze planszy ukryty jest szyfr z 4 kulek. Każda ma jeden z 6 kolorów, ponumerowanych od 1 do 6, a kolory mogą się powtarzać. Masz 12 rzędów, by go odgadnąć.

    Wypełnij rząd i sprawdź go. Za każdą kulkę właściwego koloru na właściwym miejscu dostajesz czerwony kołek, a za każdą inną, której kolor jest w szyfrze gdzie indziej, biały. Każda kulka liczy się raz, a kołki nie mówią, której dotyczą.

    Uwaga: w połowie gier szyfrant to oszust, który daje fałszywe odpowiedzi. Oszust kłamie co najmniej raz w pierwszych trzech odpowiedziach, a najpóźniej w szóstej sam sobie przeczy. Trafny strzał i tak wygrywa.

    W każdej chwili możesz go oskarżyć, co kończy grę: wygrywasz, jeśli oszukiwał, a przegrywasz, jeśli nie.

    O miejscu w rankingu decyduje liczba użytych rzędów. Oskarżenie liczy się tylko z dowodem: gdy do wszystkich odpowiedzi nie pasował żaden szyfr.

option-rules = Szyfrant
rules-random = Tajemnica
rules-random-about = Uczciwy albo oszust: przekonaj się. Liczy się do rankingu.
rules-honest = Uczciwy
rules-honest-about = Każda odpowiedź jest prawdziwa. Poza rankingiem.
rules-cheater = Oszust
rules-cheater-about = Niektóre odpowiedzi to kłamstwa. Poza rankingiem.
rows-used = Rzędy

input-set = 1–6 lub kliknięcie koloru
effect-set = Pokoloruj aktywną kulkę
input-next = Spacja, ← → lub kliknięcie kulki
effect-next = Wybierz aktywną kulkę
input-check = Enter
effect-check = Sprawdź rząd
input-accuse = O
effect-accuse = Oskarż szyfranta o oszustwo
input-restart = R
effect-restart = Zacznij od nowa z nowym szyfrem
input-orbit = Przeciąganie lub W A S D
effect-orbit = Obróć planszę
input-zoom = Kółko lub + −
effect-zoom = Przybliż lub oddal
input-home = Home
effect-home = Przywróć widok

board = Plansza
row = Rząd
ball = Rząd { $row }, kulka { $place }
ball-blank = bez koloru
colour = Kolor { $digit }
pegs = { $red } { $red ->
        [one] czerwony
        [few] czerwone
       *[many] czerwonych
    }, { $white } { $white ->
        [one] biały
        [few] białe
       *[many] białych
    }
reply = Rząd { $row }: { $pegs }
secret = Szyfr
secret-hidden = Szyfr jest ukryty
advice-fill = Naciśnij cyfrę lub kolor. Spacja przechodzi dalej.
advice-check = Naciśnij Enter, aby sprawdzić rząd.
incomplete = Przed sprawdzeniem pokoloruj wszystkie kulki.
check = Sprawdź rząd
accuse = Oszust! (O)
new-secret = Nowy szyfr (R)
camera-home = Przywróć widok
key-red = Dobre miejsce
key-white = Inne miejsce

end-solved = Szyfr złamany!
end-solved-rows = Odgadnięty w { $count } { $count ->
        [one] rzędzie
        [few] rzędach
       *[many] rzędach
    }.
end-out-of-rows = Koniec rzędów
end-caught = Oszust przyłapany!
end-proven = Dowód w { $count } { $count ->
        [one] rzędzie
        [few] rzędach
       *[many] rzędach
    }: do tych odpowiedzi nie pasuje żaden szyfr.
end-hunch = Dobre przeczucie, ale bez dowodu: jakiś szyfr wciąż pasował do odpowiedzi.
end-slandered = Niesłuszne oskarżenie
end-honest = Szyfrant był uczciwy.
end-cheater = { $count ->
        [0] Szyfrant był oszustem, ale jeszcze nie skłamał.
        [one] Szyfrant był oszustem i raz skłamał.
        [few] Szyfrant był oszustem i skłamał { $count } razy.
       *[many] Szyfrant był oszustem i skłamał { $count } razy.
    }
lie = Rząd { $row } to kłamstwo: { $told }. Naprawdę: { $truth }.
truth = Prawdziwa odpowiedź na rząd { $row }: { $pegs }
damaged-save = Zapisana gra jest uszkodzona.

## Faults in a user's files

repeats-needed = musi mieć wartość `true`: kodu z { $length } różnych wartości nie da się ułożyć z { $values }
impossible-reply = żadna błędna próba nie może dostać takiej odpowiedzi: czerwone { $red }, białe { $white }
