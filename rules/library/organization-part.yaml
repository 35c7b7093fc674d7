rule: organization-part
about: The board, the members and the like are those of the organisation that was just mentioned.
parameters:
  window: {default: 2, try: [1, 2, 3, 5, 10]}
  determiners: {default: [definite], try: [[definite], [definite, bare]]}
anaphor:
  - head in organization_parts
  - determiner in $determiners
  - not has_pp_modifier
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - type is organization
    - head not in organization_parts
  prefer:
    - highest recent_mentions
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
