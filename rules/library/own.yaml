rule: own
about: A phrase with "own" and no possessor belongs to the subject of its clause.
anaphor:
  - adjective in own_words
  - not has_possessor
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance is 0
    - is_subject
  prefer:
    - same_clause
    - closest
relation: associative
examples:
  en:
    - text: The mayor resigned for personal reasons.
      anaphor: personal reasons
      antecedent: The mayor
  de:
    - text: Die Firma hat nach eigenen Angaben Verlust gemacht.
      anaphor: eigenen Angaben
      antecedent: Die Firma
