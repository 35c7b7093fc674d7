about: Words that negate a phrase or a clause, for the feature `negation`.
words:
  - not, n't, never, no, none, nobody, nothing, nowhere, neither, nor
