about: >-
  Nouns that nearly always speak of a kind, not of particular things. An open stand-in for the list from ACE-2 (Hou et
  al. 2018, f16).
source: Written for rulebridge (MIT).
words:
  - Mensch, Menschheit, Leute, jedermann, Zivilisation, Natur, Realität, Wirklichkeit, Dasein
  - Liebe, Hass, Glück, Spaß, Schönheit, Weisheit, Mut, Geduld, Ehrlichkeit, Wahrheit, Gerechtigkeit, Freiheit
  - Gleichheit, Frieden, Moral, Vernunft, Solidarität, Toleranz
  - Demokratie, Kapitalismus, Sozialismus, Kommunismus, Rassismus, Antisemitismus, Extremismus, Terrorismus
  - Globalisierung, Armut, Reichtum, Wohlstand, Hunger, Gewalt, Kriminalität, Korruption, Sklaverei, Umweltschutz
  - Klimaschutz
  - Wissenschaft, Religion, Philosophie, Mathematik, Physik, Chemie, Biologie, Psychologie, Medizin, Kunst, Musik
  - Literatur, Gesundheit, Landwirtschaft, Tourismus, Sport
  - Elektrizität, Sauerstoff, Schwerkraft, Alkohol, Tabak, Sex, Schlaf
except:
  - Auskunft, Grubenunglück, Transport, Unglück, Unmut, Vorliebe, Zugunglück
