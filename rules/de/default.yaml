about: The most precise written rules, then the fast trained model.
language: de
extends: default-base
precedence:
  - inherited
  - boosted: {min_score: 0.12}      # a link helps F1 if it is right more often than half of F1
fallback: boosted-ranking
