rule: percentage
about: A bare percentage is a share of the same whole as an earlier percentage.
source: Hou et al. 2014, rule 5
parameters:
  window: {default: 2, try: [1, 2, 3]}
anaphor:
  - is_percentage
  - is_subject
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - modifies:                     # "22 percent of [the firms]"
        - is_percentage
  prefer:
    - chosen_before
    - closest
relation: member
examples:
  en:
    - text: About 20 percent of the firms were robbed. Seventeen percent reported it.
      anaphor: Seventeen percent
      antecedent: the firms
  de:
    - text: Rund 20 Prozent der Firmen wurden bestohlen. Zehn Prozent meldeten den Schaden.
      anaphor: Zehn Prozent
      antecedent: der Firmen
