<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-save">
    <comment>Parlour saved game</comment>
    <comment xml:lang="mk">Зачувана игра од Parlour</comment>
    <comment xml:lang="sk">Uložená hra Parlour</comment>
    <comment xml:lang="pl">Zapisana gra Parlour</comment>
    <icon name="parlour"/>
    <magic priority="80">
      <match type="string" offset="0" value="PARLOUR-SAVE"/>
    </magic>
    <glob pattern="*.parlour"/>
    <glob pattern="*.lbr"/>
  </mime-type>
  <mime-type type="application/x-parlour-backup">
    <comment>Parlour backup</comment>
    <comment xml:lang="mk">Резервна копија од Parlour</comment>
    <comment xml:lang="sk">Záloha Parlour</comment>
    <comment xml:lang="pl">Kopia zapasowa Parlour</comment>
    <icon name="parlour"/>
    <glob pattern="*.parlour-backup"/>
  </mime-type>
  <mime-type type="application/x-parlour-lesson">
    <comment>Parlour lesson</comment>
    <comment xml:lang="mk">Лекција за Parlour</comment>
    <comment xml:lang="sk">Lekcia Parlour</comment>
    <comment xml:lang="pl">Lekcja Parlour</comment>
    <icon name="parlour"/>
    <glob pattern="*.lesson"/>
  </mime-type>
  <mime-type type="application/x-parlour-handin">
    <comment>Work handed in from Parlour</comment>
    <comment xml:lang="mk">Предадена работа од Parlour</comment>
    <comment xml:lang="sk">Odovzdaná práca z Parlour</comment>
    <comment xml:lang="pl">Praca oddana w Parlour</comment>
    <icon name="parlour"/>
    <glob pattern="*.handin"/>
  </mime-type>
  <mime-type type="application/x-parlour-lesson-key">
    <comment>Marking key of a Parlour lesson</comment>
    <comment xml:lang="mk">Клуч за прегледување на лекција за Parlour</comment>
    <comment xml:lang="sk">Kľúč na vyhodnotenie lekcie Parlour</comment>
    <comment xml:lang="pl">Klucz do sprawdzania lekcji Parlour</comment>
    <icon name="parlour"/>
    <glob pattern="*.lesson-key"/>
  </mime-type>
</mime-info>
