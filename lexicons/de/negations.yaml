about: Words that negate a phrase or a clause, for the feature `negation`.
source: Written for rulebridge (MIT).
words:
  - nicht, nie, niemals, nirgends, nirgendwo, keineswegs, keinesfalls, weder
  - kein, keine, keiner, keines, keinem, keinen, keinerlei, niemand, nichts
