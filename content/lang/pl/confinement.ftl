# Model-translated.

confinement-warning = Wtyczka to kod natywny: może zrobić na tym komputerze wszystko to, co ty. Ufaj jej tylko na tyle, na ile ufasz autorowi.
confinement-full = Ta gra działa w izolacji: nie może otwierać twoich plików, korzystać z sieci ani uruchamiać programów.
confinement-processes = Ta gra jest izolowana tylko częściowo: Windows nie pozwala jej uruchamiać programów, ale ma ona dostęp do twoich plików i sieci.
confinement-impossible = Ten komputer nie potrafi izolować gier, więc każda może zrobić wszystko to, co ty.
confinement-off = Ta gra nie jest izolowana: może zrobić na tym komputerze wszystko to, co ty.
confinement-about = Izolowana gra nie może otwierać twoich plików, korzystać z sieci ani uruchamiać programów. Dostaje tylko quizy i obrazy, które są w programie Parlour.
confinement-about-processes = W systemie Windows można zabronić grze uruchamiania programów, ale nie dostępu do twoich plików i sieci.
confinement-undeclared = Ta gra nie prosi o izolację. Większość gier mimo to w niej działa, a wybór możesz zmienić na ekranie „Wtyczki”.
confinement-is-full = Izolowana
confinement-is-partial = Częściowo izolowana: ma dostęp do twoich plików i sieci
confinement-is-off = Bez izolacji: może zrobić wszystko to, co ty
confinement-switch = Izoluj tę grę
confinement-switch-named = Izoluj grę { $name }
confinement-free-title = Wyłączyć izolację gry { $name }?
confinement-free = Wyłącz izolację
confinement-not-switched = Nie udało się zmienić izolacji gry { $name }. { $reason }
