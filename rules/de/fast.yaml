about: The most precise written rules, then boosted trees. For very large corpora.
language: de
anaphor:
  - not is_given
precedence:
  - scene: {score: 0.69}
  - part-of-whole: {window: 2, score: 0.61}
  - place-part: {score: 0.52}
  - organization-part: {window: 5, score: 0.45}
  - state-body: {window: 5, score: 0.4}
  - reason-or-result: {score: 0.29}
  - fixed-phrase
  - boosted: {min_score: 0.08}      # a link helps F1 if it is right more often than half of F1
fallback: boosted-ranking
