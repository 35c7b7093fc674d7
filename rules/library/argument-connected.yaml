rule: argument-connected
about: A noun that lacks its argument, in any role, points back to a phrase that is well connected to it.
source: Pagel 2018, rule 10
parameters:
  window: {default: 2, try: [0, 1, 2, 3]}
  min_ratio: {default: 0.45, try: [0.3, 0.45, 0.6]}
  min_connectivity: {default: 3, try: [1, 2, 3, 4, 6, 8]}
anaphor:
  - argument_ratio >= $min_ratio
  - not is_modified
antecedent:
  where:
    - sentence_distance <= $window
    - connectivity >= $min_connectivity
  prefer:
    - chosen_before
    - highest connectivity
    - closest
relation: associative
examples:
  en:
    - text: A committee met in the evening. Reporters questioned the members.
      anaphor: the members
      antecedent: A committee
  de:
    - text: Eine Partei tagte am Abend. Reporter befragten die Mitglieder.
      anaphor: die Mitglieder
      antecedent: Eine Partei
