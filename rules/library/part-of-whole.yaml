rule: part-of-whole
about: A part points back to a whole that the lexicon `parts` lists it under.
parameters:
  window: {default: 3, try: [1, 2, 3, 5, 10]}
anaphor:
  - determiner is definite
  - not is_postmodified
antecedent:
  where:
    - sentence_distance <= $window
    - is_part_of
    - role is not modifier          # a building company is no building
  prefer:
    - chosen_before
    - not is_pronoun
    - closest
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
