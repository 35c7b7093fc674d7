rule: building-part
about: A part of a building points back to the building.
source: Hou et al. 2014, rule 1, as changed in Pagel 2018
parameters:
  window: {default: 2, try: [1, 2, 3, 5]}
anaphor:
  - head in building_parts
  - not has_noun_premodifier
  - not has_pp_modifier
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
    - text: We bought a house. The roof leaks.
      anaphor: The roof
      antecedent: a house
    - text: We bought a house. The garage roof leaks.
      ignores: The garage roof
  de:
    - text: Wir kauften ein Haus. Das Dach ist undicht.
      anaphor: Das Dach
      antecedent: ein Haus
    - text: Wir kauften ein Haus. Das Dach der Garage ist undicht.
      ignores: Das Dach der Garage
