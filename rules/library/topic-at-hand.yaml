rule: topic-at-hand
about: A short definite phrase that nothing else explains points back to the thing that the text keeps mentioning.
parameters:
  window: {default: 1, try: [0, 1, 2]}
  min_mentions: {default: 1.5, try: [1.1, 1.5, 2.5]}
anaphor:
  - determiner is definite
  - not is_postmodified
  - not has_name_modifier
  - type is not time
antecedent:
  where:
    - sentence_distance <= $window
    - type not in [person, time]
    - any of:
        - recent_mentions >= $min_mentions
        - sentence_distance is 0
    - not is_coargument
    - not is_conjoined
    - not same_head
  prefer:
    - highest recent_mentions
relation: associative
examples:
  en:
    - text: I like this pen because the weight is right.
      anaphor: the weight
      antecedent: this pen
  de:
    - text: Ich mag diesen Stift, weil das Gewicht stimmt.
      anaphor: das Gewicht
      antecedent: diesen Stift
