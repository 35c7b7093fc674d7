rule: organization-part
about: The board, the members and the like are those of the organisation at hand.
parameters:
  window: {default: 3, try: [1, 2, 3, 5, 10]}
  determiners: {default: [definite], try: [[definite], [definite, bare]]}
anaphor:
  - head in organization_parts
  - determiner in $determiners
  - not is_coordination
  - not has_pp_modifier
  - not has_noun_premodifier
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - type is organization
    - head not in organization_parts
  prefer:
    - chosen_before
    - highest chain_length
    - is_subject
    - closest
relation: associative
examples:
  en:
    - text: A small company met in a village hall. The shareholders voted twice.
      anaphor: The shareholders
      antecedent: A small company
  de:
    - text: Eine kleine Partei tagte in einer Turnhalle. Der Vorstand trat zurück.
      anaphor: Der Vorstand
      antecedent: Eine kleine Partei
