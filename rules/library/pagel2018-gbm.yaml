about: The gradient boosting model of Pagel 2018.
precedence:
  - gbm
fallback:
  rule: gbm-best-pair
  models: [gbm]
  antecedent:
    where:
      - sentence_distance <= 4
    prefer:
      - highest gbm.link
  score: gbm.link
