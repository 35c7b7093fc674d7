rule: named-in-compound
about: A compound points back to the thing that its first part names.
source: After Hou et al. 2018, table 12, f14
parameters:
  window: {default: 3, try: [1, 2, 3, 5]}
anaphor:
  - determiner is definite
  - is_compound
  - not has_pp_modifier
  - not has_repeated_word
antecedent:
  where:
    - sentence_distance <= $window
    - word_count >= 2
    - any of:
        - named_in_compound
        - head_modifies_anaphor
  prefer:
    - closest
relation: associative
examples:
  de:
    - text: Wir landeten auf einem Flughafen. Das Flughafengelände war leer.
      anaphor: Das Flughafengelände
      antecedent: einem Flughafen
