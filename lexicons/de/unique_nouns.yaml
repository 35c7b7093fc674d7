about: Nouns whose referent everybody knows without an antecedent, as in "the sun" (Hou et al. 2018, f17).
source: Written for rulebridge (MIT).
words:
  - Sonne, Mond, Erde, Welt, Globus, Erdball, Universum, Weltall, Weltraum, Kosmos, Himmel, Horizont, Äquator
  - Sonnensystem, Milchstraße, Nordpol, Südpol, Luft, Wetter, Klima, Klimawandel, Erderwärmung, Umwelt, Ozonschicht
  - Internet, Medien, Presse, Öffentlichkeit, Weltwirtschaft, Weltmarkt, Staatengemeinschaft, Ausland
  - Papst, Teufel, Gott, Hölle, Bibel, Koran, Vergangenheit, Gegenwart, Zukunft, Mittelalter, Antike, Renaissance
  - Weltkrieg, Holocaust
except:
  - Beschwerde, Betriebsklima, Blumenerde, Druckerpresse, Geschäftsklima, Herde, Kluft, Konsumklima, Pferde
