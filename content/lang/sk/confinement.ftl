# Model-translated.

confinement-warning = Doplnok je natívny kód: na tomto počítači môže robiť všetko, čo ty. Dôveruj mu len natoľko, nakoľko dôveruješ jeho autorovi.
confinement-full = Táto hra beží izolovane: nemôže otvárať tvoje súbory, používať sieť ani spúšťať programy.
confinement-processes = Táto hra je izolovaná len čiastočne: Windows jej nedovolí spúšťať programy, no k tvojim súborom a sieti má prístup.
confinement-impossible = Tento počítač nevie hry izolovať, takže každá môže robiť všetko, čo ty.
confinement-off = Táto hra nie je izolovaná: na tomto počítači môže robiť všetko, čo ty.
confinement-about = Izolovaná hra nemôže otvárať tvoje súbory, používať sieť ani spúšťať programy. Dostane len kvízy a obrázky, ktoré sú v programe Parlour.
confinement-about-processes = Vo Windows možno hre zakázať spúšťanie programov, nie však prístup k tvojim súborom a sieti.
confinement-undeclared = Táto hra o izoláciu nežiada. Väčšina hier v nej aj tak funguje a voľbu môžeš zmeniť na obrazovke „Doplnky“.
confinement-is-full = Izolovaná
confinement-is-partial = Čiastočne izolovaná: má prístup k tvojim súborom a sieti
confinement-is-off = Bez izolácie: môže robiť všetko, čo ty
confinement-switch = Izolovať túto hru
confinement-switch-named = Izolovať hru { $name }
confinement-free-title = Vypnúť izoláciu hry { $name }?
confinement-free = Vypnúť izoláciu
confinement-not-switched = Izoláciu hry { $name } sa nepodarilo zmeniť. { $reason }
