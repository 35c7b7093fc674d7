about: >
  The surest written rules, then boosted trees. It is for very large corpora. A written rule's score is its precision on
  held-out plain text.
language: de
anaphor:
  - not is_given
precedence:
  - another-weekday: {score: 0.68}  # a weekday, to an earlier one
  - part-of-whole: {score: 0.4}     # a listed part, to its whole
  - body-part: {score: 0.4}         # a part of the body, to its owner
  - boosted: {min_score: 0.08}      # all else; a link raises F1 if it is right more often than half of F1
fallback: boosted-ranking
