rule: boosted-ranking
about: A fallback for given anaphors. Boosted trees rank the candidates, however unsure they are.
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
