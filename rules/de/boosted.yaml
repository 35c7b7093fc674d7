rule: boosted
about: The fast trained model finds the anaphor and ranks its candidates.
models: [boosted]
parameters:
  min_anaphor: 0.21
  min_score: 0.05
anaphor:
  - boosted.anaphor >= $min_anaphor
antecedent:
  where:
    - boosted.best_score >= $min_score
    - any of:                     # a time depends on another time, or on an event that it is part of
        - not anaphor.type is time
        - type is time
        - all of:
            - anaphor.semantic_class is not date
            - type is event
  prefer:
    - highest boosted.link
score: boosted.score
relation: boosted.relation