rule: building-part-2014
about: A part of a building points back to the building, even if a prepositional phrase modifies it.
source: Hou et al. 2014, rule 1
parameters:
  window: {default: 2, try: [1, 2, 3, 5]}
anaphor:
  - head in building_parts
  - not has_noun_premodifier
antecedent:
  where:
    - sentence_distance <= $window
  prefer:
    - chosen_before
    - highest connectivity
    - closest
relation: part
examples:
  en:
    - text: We bought a house. The windows at the back are broken.
      anaphor: The windows at the back
      antecedent: a house
  de:
    - text: Wir kauften ein Haus. Die Fenster im Norden sind kaputt.
      anaphor: Die Fenster im Norden
      antecedent: ein Haus
