rule: indefinite-part
about: A part, or something in a scene, may be indefinite if its whole was just named.
parameters:
  window: {default: 1, try: [0, 1, 2, 3]}
anaphor:
  - determiner is not definite
  - not contains_mention
  - same_head_before <= 1
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - pair in frames
        - pair in parts
        - pair in counted_parts
  prefer:
    - not is_pronoun
    - highest recent_mentions
relation: associative
examples:
  en:
    - text: We rented a car. A tyre was flat.
      anaphor: A tyre
      antecedent: a car
  de:
    - text: Wir mieteten ein Auto. Ein Reifen war platt.
      anaphor: Ein Reifen
      antecedent: ein Auto
