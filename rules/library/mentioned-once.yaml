rule: mentioned-once
about: >
  A bare noun that occurs only once is unlikely to be something that everyone knows, so it points back to a phrase
  that is well connected to it.
source: Pagel 2018, rule 12
parameters:
  window: {default: 2, try: [0, 1, 2, 3]}
  min_connectivity: {default: 3, try: [1, 2, 3, 4, 6, 8]}
anaphor:
  - head_count is 1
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
    - text: We boarded a ship. The deck was wet.
      anaphor: The deck
      antecedent: a ship
  de:
    - text: Wir bestiegen ein Schiff. Die Besatzung schlief.
      anaphor: Die Besatzung
      antecedent: ein Schiff
