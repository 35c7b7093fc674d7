rule: usual-argument
about: A bare definite noun points back to a phrase that often modifies that noun in the counted text.
parameters:
  window: {default: 2, try: [1, 2, 3, 5]}
  min_connectivity: {default: 3, try: [2, 3, 4, 5, 7]}
anaphor:
  - determiner is definite
  - not is_postmodified
  - not has_noun_premodifier
  - not has_name_modifier
  - type is not time
antecedent:
  where:
    - sentence_distance <= $window
    - not same_head
    - type is not time
    - not is_coargument
    - any of:
        - connectivity >= $min_connectivity
        - link_connectivity >= $min_connectivity
  prefer:
    - chosen_before
    - highest recent_mentions
    - highest connectivity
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
