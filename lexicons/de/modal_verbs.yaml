about: Modal verbs.
source: Written for rulebridge (MIT).
words:
  - können, müssen, dürfen, sollen, wollen, mögen
