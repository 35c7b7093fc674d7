rule: set-member
about: A number, or a word such as "some", picks members from the closest plural, if possible a subject.
source: Hou et al. 2014, rule 6
parameters:
  window: {default: 2, try: [1, 2, 3]}
anaphor:
  - is_set_element
  - is_subject
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - number is plural
  prefer:
    - chosen_before
    - is_subject
    - closest
relation: member
examples:
  en:
    - text: Several problems came up. One was serious.
      anaphor: One
      antecedent: Several problems
  de:
    - text: Mehrere Probleme traten auf. Einige waren ernst.
      anaphor: Einige
      antecedent: Mehrere Probleme
