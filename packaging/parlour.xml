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
</mime-info>
