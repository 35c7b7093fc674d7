rule: building-part-reranked
about: A written rule finds the part of a building and its candidates, and the trained model orders that oracle list.
models: [boosted]
parameters:
  window: {default: 2, try: [1, 2, 3, 5]}
anaphor:
  - head in building_parts
  - not has_noun_premodifier
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - type is not person
  prefer:
    - highest boosted.link
score: boosted.score
relation: part
examples:
  en:
    - text: We bought a house. The roof leaks.
      anaphor: The roof
      antecedent: a house
  de:
    - text: Wir kauften ein Haus. Das Dach ist undicht.
      anaphor: Das Dach
      antecedent: ein Haus
