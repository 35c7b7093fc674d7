about: Verbs of rise and fall, whose number is a value on a scale (Hou et al. 2018, g5).
source: >-
  Written for rulebridge (MIT). The first two lines are the verbs that Hou et al. (2018, footnote 17) took from the
  General Inquirer.
words:
  - increase, raise, rise, climb, swell, ascend, jump, leap, scale, stretch, become, double, extend, grow, improve
  - strengthen
  - fall, drop, cut, slow, ease, reduce, descend, lower, slip
  - decrease, decline, soar, surge, plunge, plummet, tumble, shrink, sink, dip, slump, halve, triple
