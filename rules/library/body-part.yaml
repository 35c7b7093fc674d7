rule: body-part
about: A part of the body belongs to the last person or animal.
parameters:
  window: {default: 1, try: [0, 1, 2]}
anaphor:
  - is_body_part
  - determiner is definite
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - type in [person, animal]
  prefer:
    - closest
relation: part
examples:
  en:
    - text: A boy fell on the ice. The knee was swollen.
      anaphor: The knee
      antecedent: A boy
  de:
    - text: Ein Junge stürzte auf dem Eis. Das Knie war geschwollen.
      anaphor: Das Knie
      antecedent: Ein Junge
