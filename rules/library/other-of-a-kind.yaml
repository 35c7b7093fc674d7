rule: other-of-a-kind
about: A phrase with "other", "next", "larger" or the like points back to the last phrase with the same head.
parameters:
  window: {default: 10, try: [1, 2, 3, 5, 10, 20]}
anaphor:
  - any of:
      - is_comparative
      - has_spatial_modifier
  - not is_conjunct                 # "cats and other animals" is compared with its neighbour
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - same_head
        - same_compound_head
  prefer:
    - closest
relation: comparison
examples:
  en:
    - text: Two students failed the test. The other students passed.
      anaphor: The other students
      antecedent: Two students
  de:
    - text: Zwei Schüler fielen durch. Die anderen Schüler bestanden.
      anaphor: Die anderen Schüler
      antecedent: Zwei Schüler
