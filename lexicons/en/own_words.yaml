about: Adjectives that tie a noun to the subject of its clause.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - own, personal
