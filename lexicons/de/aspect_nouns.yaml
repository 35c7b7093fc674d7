about: Aspects of a topic, as headings name them.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - Geschichte, Geographie, Geografie, Klima, Wirtschaft, Kultur, Bevölkerung, Etymologie, Hintergrund, Überblick
  - Einleitung, Methode, Ergebnis, Rezeption, Karriere, Leben, Werk, Biografie, Ausbildung, Tod, Zutat, Beschreibung
  - Entwicklung, Produktion, Handlung, Verkehr, Architektur, Herkunft, Merkmal, Verbreitung, Lebensweise, Aufbau
  - Zubereitung
