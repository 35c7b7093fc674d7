rule: boosted-ranking
about: A fallback for given anaphors. The fast trained model ranks the candidates, however unsure it is.
models: [boosted]
anaphor:
  - not is_given
  - determiner is definite
antecedent:
  prefer:
    - highest boosted.link
    - not is_pronoun
score: boosted.link
relation: boosted.relation
