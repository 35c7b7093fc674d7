rule: member-of-plural
about: A counted or singled-out phrase picks members from an earlier plural with the same head.
parameters:
  window: {default: 2, try: [0, 1, 2, 3, 5]}
anaphor:
  - any of:
      - has_set_modifier
      - has_numeral
      - has degree
      - determiner is definite
      - all of: [is_subject, is_modified]
  - not contains_mention
  - not type in [time, substance]
antecedent:
  where:
    - sentence_distance <= $window
    - number is plural
    - any of:
        - same_head
        - same_compound_head
    - none of:                      # "44 miles ... 61 miles" are two amounts
        - all of: [has_numeral, anaphor.has_numeral, not type is person]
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
