about: Determiners, by kind.
source: Written for rulebridge (MIT).
groups:
  definite:
    - the
  indefinite:
    - a, an, another, some, any
  demonstrative:
    - this, that, these, those
  possessive:
    - my, your, his, her, its, our, their, whose
  quantifier:
    - all, every, each, no, both, either, neither, which, what, whatever
