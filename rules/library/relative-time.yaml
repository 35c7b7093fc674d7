rule: relative-time
about: A time such as "the next day" or "a year later" is counted from the last date.
parameters:
  window: {default: 5, try: [1, 2, 3, 5, 10, 30]}
anaphor:
  - type is time
  - not has_pp_modifier
  - any of:
      - has_spatial_modifier
      - last_word in spatial_temporal_modifiers
      - head in weekdays
antecedent:
  where:
    - sentence_distance <= $window
    - type is time
  prefer:
    - semantic_class is date
    - not is_embedded
    - closest
relation: time
examples:
  en:
    - text: The ship sailed on Monday. It sank the next day.
      anaphor: the next day
      antecedent: Monday
  de:
    - text: Das Schiff lief am Montag aus. Es sank am nächsten Tag.
      anaphor: nächsten Tag
      antecedent: Montag
