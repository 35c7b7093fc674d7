rule: neural
about: The neural model finds the anaphor and ranks its candidates.
models: [neural]
define: plausible-link
parameters:
  min_anaphor: 0.48
  min_score: 0.14
anaphor:
  - neural.anaphor >= $min_anaphor
antecedent:
  where:
    - is_plausible
  prefer:
    - highest neural.link
    - any of: [not is_pronoun, not has_given_chains]     # a found chain may join a pronoun to the wrong noun
    - highest neural.direct
  require:
    - neural.score >= $min_score
score: neural.score
relation: neural.relation