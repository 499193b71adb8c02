<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-president-match">
    <comment>President match</comment>
    <comment xml:lang="de">Präsident-Partie</comment>
    <comment xml:lang="es">Partida de Presidente</comment>
    <comment xml:lang="fr">Partie de Président</comment>
    <comment xml:lang="ja">大富豪の試合</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.president"/>
    <icon name="president"/>
    <generic-icon name="president"/>
  </mime-type>
</mime-info>
