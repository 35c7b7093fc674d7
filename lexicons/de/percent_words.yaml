about: Words that make a number a share of something.
source: Written for rulebridge (MIT).
words:
  - "%"
  - Prozent, Prozentpunkt, Prozentsatz, Promille, v.H.
