about: Words that negate a phrase or a clause, for the feature `negation`.
source: Written for rulebridge (MIT).
words:
  - not, n't, never, no, none, nobody, nothing, nowhere, neither, nor
