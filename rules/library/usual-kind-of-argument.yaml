rule: usual-kind-of-argument
about: A noun that mostly belongs to one class of thing, as a career does to a person, points back to the one at hand.
parameters:
  window: {default: 0, try: [0, 1, 2]}
  min_connectivity: {default: 8, try: [2, 4, 8]}
anaphor:
  - determiner in [definite, bare]
  - not is_postmodified
  - not is_embedded
  - not has_name_modifier
  - type is not time
antecedent:
  where:
    - sentence_distance <= $window
    - class_connectivity >= $min_connectivity
    - recent_mentions >= 1.5
  prefer:
    - highest recent_mentions
relation: associative
examples:
  en:
    - text: Anna was tired, and she said that life was hard.
      anaphor: life
  de:
    - text: Anna war müde, und sie sagte, das Leben sei schwer.
      anaphor: das Leben
