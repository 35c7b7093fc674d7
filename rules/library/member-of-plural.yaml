rule: member-of-plural
about: A counted or singled-out phrase picks members from an earlier plural with the same head.
parameters:
  window: {default: 2, try: [0, 1, 2, 3, 5]}
anaphor:
  - not has_pp_modifier
  - any of:
      - has_set_modifier
      - has_numeral
      - has degree
      - all of:
          - determiner in [definite, demonstrative]
          - number is singular
antecedent:
  where:
    - sentence_distance <= $window
    - same_head
    - number is plural
    - type is not time
  prefer:
    - closest
relation: member
examples:
  en:
    - text: The shop sells bicycles. The cheapest bicycle costs very little.
      anaphor: The cheapest bicycle
      antecedent: bicycles
  de:
    - text: Der Laden verkauft Autos. Das billigste Auto kostet wenig.
      anaphor: Das billigste Auto
      antecedent: Autos
