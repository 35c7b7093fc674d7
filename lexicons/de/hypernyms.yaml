about: General nouns and the more specific ones up to three levels below. Each group is named after the general noun.
source: Written for rulebridge (MIT).
groups:
  fahrzeug: [Auto, Lkw]
