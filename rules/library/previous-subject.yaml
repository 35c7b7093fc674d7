rule: previous-subject
about: A phrase with no adjective, demonstrative or prepositional phrase points back to the last sentence's subject.
source: Pagel 2018, section 6.3.2
anaphor:
  - not has_pp_modifier
  - not has_adjective
  - determiner is not demonstrative
antecedent:
  where:
    - sentence_distance is 1
    - is_subject
  prefer:
    - lowest depth
    - closest
examples:
  en:
    - text: A house stood by the lake. The roof leaked.
      anaphor: The roof
      antecedent: A house
  de:
    - text: Ein Haus stand am See. Das Dach war undicht.
      anaphor: Das Dach
      antecedent: Ein Haus
