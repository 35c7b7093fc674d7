about: Our most accurate rule set. It needs the extra 'neural'.
language: en
precedence:
  - neural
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
