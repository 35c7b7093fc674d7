rule: other-of-a-type
about: A phrase with "other" or "similar" points back to the last thing of the same type.
parameters:
  window: {default: 1, try: [0, 1, 2, 3]}
anaphor:
  - modifier:
      - head in comparative_markers
antecedent:
  where:
    - sentence_distance <= $window
    - same_type
  prefer:
    - recent_mentions >= 1
    - closest
relation: comparison
examples:
  en:
    - text: We saw a wolf by the river. Other animals stayed hidden.
      anaphor: Other animals
      antecedent: a wolf
  de:
    - text: Wir sahen gestern einen Wolf. Andere Tiere blieben versteckt.
      anaphor: Andere Tiere
      antecedent: einen Wolf
