rule: relative-person-2014
about: A relative points back to the closest person who is not called a relative too.
source: Hou et al. 2014, rule 2
parameters:
  window: {default: 2, try: [1, 2, 3, 5]}
  min_ratio: {default: 0.4, try: [0.2, 0.3, 0.4, 0.5, 0.6]}
anaphor:
  - head in relatives
  - not is_modified
  - argument_ratio >= $min_ratio
antecedent:
  where:
    - sentence_distance <= $window
    - type is person
    - head not in relatives
  prefer:
    - chosen_before
    - closest
relation: associative
examples:
  en:
    - text: A woman came with her son. The husband waited outside.
      anaphor: The husband
  de:
    - text: Eine Patientin kam in die Klinik. Der Bruder wartete draußen.
      anaphor: Der Bruder
      antecedent: Eine Patientin
