about: Determiners in all their forms, by kind. The feature `determiner` gives the name of the group.
groups:
  definite: []        # the
  indefinite: []      # a, some
  demonstrative: []   # this, those
  possessive: []      # my, their
  quantifier: []      # all, every, no
