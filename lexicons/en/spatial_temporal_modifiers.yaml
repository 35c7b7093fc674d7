about: >-
  Modifiers that place a thing relative to another in space or time, as in "the next truck" (Hou et al. 2018, f10).
source: Written for rulebridge (MIT).
words:
  - first, second, third, last, final, initial, next, previous, prior, preceding, following, succeeding, subsequent
  - ensuing, earlier, later, early, future, upcoming
  - nearby, near, nearest, close, closest, adjacent, adjoining, neighboring, neighbouring, surrounding, opposite
  - above, below, behind, top, bottom, upper, lower, front, rear, back, inner, outer, middle
