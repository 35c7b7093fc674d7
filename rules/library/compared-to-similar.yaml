rule: compared-to-similar
about: A comparative phrase points back to the most similar phrase of its type.
parameters:
  window: {default: 1, try: [0, 1, 2]}
  min_similarity: {default: 0.3, try: [0.1, 0.3, 0.4]}
anaphor:
  - is_comparative
  - type is not time
antecedent:
  where:
    - sentence_distance <= $window
    - same_type
    - similarity >= $min_similarity
  prefer:
    - highest similarity
relation: comparison
examples:
  en:
    - text: They lived in a village. They moved to a larger town.
      anaphor: a larger town
      antecedent: a village
  de:
    - text: Sie wohnten in einem Dorf. Dann zogen sie in eine größere Stadt.
      anaphor: eine größere Stadt
      antecedent: einem Dorf
