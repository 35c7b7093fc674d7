about: >
  The surest written rules, then boosted trees. It is for very large corpora. A written rule's score is its precision on
  held-out plain text.
language: en
anaphor:
  - not is_given
precedence:
  - co-authors: {score: 0.8}        # "et al.", to the author just named
  - part-of-whole: {score: 0.52}    # a listed part, to its whole
  - body-part: {score: 0.45}        # a part of the body, to its owner
  - boosted: {min_score: 0.1}       # all else; a link raises F1 if it is right more often than half of F1
fallback: boosted-ranking
