rule: part-of-whole
about: A part points back to a whole that a list of parts has it under.
parameters:
  window: {default: 2, try: [1, 2, 3, 5, 10]}
anaphor:
  - determiner is definite
  - not has_pp_modifier
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - role is not modifier          # a building company is no building
    - any of:
        - pair in parts
        - pair in counted_parts
  prefer:
    - not is_pronoun
    - highest recent_mentions
relation: part
examples:
  en:
    - text: She parked a car by the lake. The engine was still hot.
      anaphor: The engine
      antecedent: a car
  de:
    - text: Sie parkte ein Auto am See. Der Motor war noch heiß.
      anaphor: Der Motor
      antecedent: ein Auto
