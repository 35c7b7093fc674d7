rule: relative-person
about: A relative points back to the closest person.
source: Hou et al. 2014, rule 2, as changed in Pagel 2018
parameters:
  window: {default: 2, try: [1, 2, 3, 5]}
  min_ratio: {default: 0.4, try: [0.2, 0.3, 0.4, 0.5, 0.6]}
anaphor:
  - head in relatives
  - not is_modified
  - argument_ratio >= $min_ratio    # leaves out nouns that are mostly generic, such as "children"
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - type is person
        - pronoun_kind is personal
  prefer:
    - chosen_before
    - closest
relation: associative
examples:
  en:
    - text: A woman came to the clinic. The husband waited outside.
      anaphor: The husband
      antecedent: A woman
    - text: A woman came to the clinic. Her husband waited outside.
      ignores: Her husband
  de:
    - text: Eine Patientin kam in die Klinik. Der Bruder wartete draußen.
      anaphor: Der Bruder
      antecedent: Eine Patientin
