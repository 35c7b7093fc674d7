about: >
  The most precise written rules, then the fast trained model. A written rule's score is its precision on GUMBridge
  train, with one wrong link added for co-authors, which had none.
language: en
anaphor:
  - not is_given
precedence:
  - co-authors: {score: 0.88}
  - stand-in: {window: 0, score: 0.68}
  - scene: {window: 2, score: 0.61}
  - part-of-whole: {window: 1, score: 0.48}
  - boosted: {min_score: 0.08}      # a link helps F1 if it is right more often than half of F1 on plain text
fallback: boosted-ranking
