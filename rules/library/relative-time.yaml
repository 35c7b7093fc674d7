rule: relative-time
about: A time such as "the next day", "a year later" or "the morning" is counted from the last time that was named.
parameters:
  window: {default: 5, try: [1, 2, 3, 5, 10, 30]}
anaphor:
  - head in time_units
  - any of:
      - has_spatial_modifier
      - last_word in spatial_temporal_modifiers
      - determiner is definite
  - not contains_mention
  - not has_pp_modifier
  - not has_numeral
  - not degree is ordinal           # "the twentieth century"
antecedent:
  where:
    - sentence_distance <= $window
    - type is time
    - not determiner is indefinite
  prefer:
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
