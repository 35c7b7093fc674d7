rule: argument-subject
about: A subject that lacks its argument points back to the best connected phrase.
source: Hou et al. 2014, rule 8
parameters:
  window: {default: 1, try: [0, 1, 2, 3]}
  min_ratio: {default: 0.45, try: [0.3, 0.45, 0.6]}
anaphor:
  - argument_ratio >= $min_ratio
  - is_subject
  - not has_noun_premodifier
  - not has_possessor
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - has connectivity
  prefer:
    - chosen_before
    - highest connectivity
    - closest
relation: associative
examples:
  en:
    - text: A committee met in the evening. The members disagreed.
      anaphor: The members
      antecedent: A committee
  de:
    - text: Eine Partei tagte am Abend. Die Mitglieder stritten.
      anaphor: Die Mitglieder
      antecedent: Eine Partei
