rule: boosted
about: Boosted trees find the anaphor and rank its candidates.
models: [boosted]
define: plausible-link
parameters:
  min_anaphor: 0.2
  min_score: 0.03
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