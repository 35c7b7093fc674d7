about: Quantifiers that suggest a generic phrase (Hou et al. 2018, f18).
source: Written for rulebridge (MIT).
words:
  - all, alle, aller, alles, allen, allem, kein, keine, keiner, keines, keinen, keinem, keins, jede, jeder, jedes
  - jeden, jedem, jegliche, jeglicher, jegliches, jeglichen, jeglichem, sämtliche, sämtlicher, sämtliches, sämtlichen
  - sämtlichem, meist, meiste, meister, meistes, meisten, meistem, irgendein, irgendeine, irgendeiner, irgendeines
  - irgendeinen, irgendeinem, irgendwelche, irgendwelcher, irgendwelches, irgendwelchen, irgendwelchem
