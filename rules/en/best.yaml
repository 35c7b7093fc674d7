about: Our most accurate rule set. It needs the extra 'neural'.
language: en
precedence:
  - neural: {min_score: 0.12}      # a link helps F1 if it is right more often than half of F1 on plain text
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
