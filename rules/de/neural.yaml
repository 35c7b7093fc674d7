rule: neural
about: The neural model finds the anaphor and ranks its candidates.
models: [neural]
define: plausible-link
parameters:
  min_anaphor: 0.2
  min_score: 0.09
anaphor:
  - neural.anaphor >= $min_anaphor
antecedent:
  where:
    - neural.best_score >= $min_score
    - is_plausible
  prefer:
    - highest neural.link
    - not is_pronoun
    - highest neural.direct
score: neural.score
relation: neural.relation
