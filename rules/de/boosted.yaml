rule: boosted
about: The fast trained model finds the anaphor and ranks its candidates.
models: [boosted]
define: plausible-link
parameters:
  min_anaphor: 0.2
  min_score: 0.06
anaphor:
  - boosted.anaphor >= $min_anaphor
antecedent:
  where:
    - is_plausible
  prefer:
    - highest boosted.link
    - not is_pronoun
  require:
    - boosted.score >= $min_score
score: boosted.score
relation: boosted.relation