<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster-campaign">
    <comment>Muster campaign</comment>
    <comment xml:lang="ru">Кампания Muster</comment>
    <sub-class-of type="application/zip" />
    <icon name="muster" />
    <glob pattern="*.muster-campaign" />
  </mime-type>
  <mime-type type="application/x-muster-pack">
    <comment>Muster creature pack</comment>
    <comment xml:lang="ru">Набор существ Muster</comment>
    <sub-class-of type="application/json" />
    <icon name="muster" />
    <glob pattern="*.muster-pack" />
  </mime-type>
</mime-info>
