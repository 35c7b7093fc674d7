rule: stand-in
about: A word such as "others", or "one" with a modifier, stands in for a noun just used for the same type of thing.
parameters:
  window: {default: 1, try: [0, 1, 2, 3]}
anaphor:
  - head in stand_in_words
  - not own_preposition is of       # "one of the men" names its set
antecedent:
  where:
    - sentence_distance <= $window
    - not same_compound_head
    - any of:
        - same_type
        - not has anaphor.type
  prefer:
    - not is_speaker_or_hearer
    - has type
    - closest
relation: comparison
examples:
  en:
    - text: Some guests left early. Others stayed.
      anaphor: Others
      antecedent: Some guests
  de:
    - text: Manche Gäste gingen früh. Andere blieben.
      anaphor: Andere
      antecedent: Manche Gäste
