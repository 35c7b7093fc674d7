about: The most precise written rules, then the neural model, which needs the extra 'neural'.
language: de
extends: default-base
precedence:
  - inherited
  - neural: {min_score: 0.12}      # a link helps F1 if it is right more often than half of F1
fallback:
  rule: neural-best-candidate
  models: [neural]
  antecedent:
    prefer:
      - highest neural.link
      - not is_pronoun
      - highest neural.direct
  score: neural.link
  relation: neural.relation
