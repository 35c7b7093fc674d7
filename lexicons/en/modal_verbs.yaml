about: Modal verbs.
source: Written for rulebridge (MIT).
words:
  - can, could, may, might, must, shall, should, will, would, ought
