rule: indefinite-part
about: A part or a member of a scene may be indefinite, if its whole was just named.
parameters:
  window: {default: 1, try: [0, 1, 3]}
anaphor:
  - determiner in [bare, indefinite, quantifier]
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - in_frame
        - is_part_of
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
