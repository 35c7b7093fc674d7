rule: neural
about: The neural model finds the anaphor and ranks its candidates.
models: [neural]
parameters:
  min_anaphor: 0.39
  min_score: 0.15
anaphor:
  - neural.anaphor >= $min_anaphor
antecedent:
  where:
    - neural.best_score >= $min_score
    - any of:                     # a time depends on another time, or on an event that it is part of
        - not anaphor.type is time
        - type is time
        - all of:
            - anaphor.semantic_class is not date
            - type is event
  prefer:
    - highest neural.link
    - highest neural.direct
score: neural.score
relation: neural.relation