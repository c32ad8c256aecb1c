# Model-translated.

plugins-title = Doplnky
plugins-add = Pridať doplnok…
plugins-open-folder = Otvoriť priečinok
plugins-hint = Hru pridáš tlačidlom „Pridať doplnok“ a výberom jej súboru zip alebo knižnice. Vlastnú začneš príkazom „parlour plugin new“.
plugins-installed = Nainštalované
plugins-refused = Nepodarilo sa načítať
plugins-version = Verzia { $version } · { $origin }
plugins-bundled = Súčasť programu Parlour
plugins-remove = Odstrániť
plugins-remove-named = Odstrániť { $name }
plugins-remove-title = Odstrániť { $name }?
plugins-remove-text = Súbor sa vymaže. Výsledky a uložené hry zostanú.
plugins-removed = Odstránené: { $name }.
plugins-remove-failed = { $name } sa nedá odstrániť: { $detail }
plugins-install = Nainštalovať
plugins-install-title = Nainštalovať { $name }?
plugins-install-replaces = Nahradí každú inú verziu tej istej hry.
plugins-added = Nainštalované: { $name } { $version }.
plugins-not-added = { $name } sa nenainštaloval. { $reason }
plugins-build-failed = Zostavenie zlyhalo. Stále beží posledná funkčná verzia.
plugins-position-lost = Nová verzia nevie načítať pozíciu, preto začni novú hru. { $detail }
plugins-no-file-manager = Nepodarilo sa spustiť správcu súborov ({ $detail }). Priečinok je { $folder }

plugin-refused-unreadable = Súbor sa nedá prečítať: { $detail }.
plugin-refused-unwritable = Nedá sa nainštalovať: { $detail }.
plugin-refused-not-a-library = Tento súbor nie je knižnica.
plugin-refused-truncated = Súbor je neúplný: skopíruj alebo stiahni ho znova.
plugin-refused-other-system = Bola zostavená pre { $detail }, nie pre tento počítač.
plugin-refused-forbidden = Tento počítač nedovoľuje spúšťať pridané programy z tvojich priečinkov (sú pripojené s voľbou „noexec“). Obráť sa na jeho správcu.
plugin-refused-unloadable = Systém ju nevie načítať: { $detail }.
plugin-refused-not-a-plugin = Táto knižnica nie je hra pre Parlour.
plugin-refused-stale = Bola zostavená s SDK, ktoré sa k tejto verzii Parlour nehodí: zostav ju znova.
plugin-refused-too-new = Vyžaduje novšiu verziu Parlour.
plugin-refused-manifest = Jej manifest je chybný: { $detail }.
plugin-refused-died = Pri načítaní zlyhala ({ $detail }).
plugin-refused-duplicate = Hru „{ $detail }“ už poskytuje iná knižnica.
