rule: compared-to-similar
about: A graded or ordered phrase is compared with something of similar meaning, or in the same place beside a verb.
parameters:
  window: {default: 1, try: [0, 1, 2]}
  min_similarity: {default: 0.4, try: [0.3, 0.4, 0.5]}
anaphor:
  - any of:
      - is_comparative
      - has_spatial_modifier
      - has degree
  - not is_postmodified
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - all of: [same_type, similarity >= $min_similarity]
        - all of: [anaphor.is_comparative, same_governor, same_role]
  prefer:
    - closest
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
