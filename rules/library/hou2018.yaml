about: The two-stage model of Hou et al. 2018.
precedence:
  - two-stage
fallback:
  rule: joint-selection
  models: [joint]
  antecedent:
    prefer:
      - highest joint.link
  score: joint.link
