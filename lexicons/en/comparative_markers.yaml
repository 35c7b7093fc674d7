about: Modifiers that compare with something mentioned before, as in "other people" (Hou et al. 2018, g4).
source: Written for rulebridge (MIT).
words:
  - other, another, such, different, similar, additional, comparable, same, further, extra
  - more, fewer, less, else, alternative, analogous, equivalent, identical, corresponding, opposite, remaining, rival
  - competing
