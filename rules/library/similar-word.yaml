rule: similar-word
about: A bare noun points back to the phrase whose head is used in the most similar contexts.
source: Pagel 2018, rule 13
parameters:
  window: {default: 1, try: [0, 1, 2, 3]}
anaphor:
  - not is_modified
antecedent:
  where:
    - sentence_distance <= $window
    - has similarity
  prefer:
    - chosen_before
    - highest similarity
    - closest
relation: associative
examples:
  en:
    - text: A ship came in the morning. The crew slept.
      anaphor: The crew
      antecedent: A ship
  de:
    - text: Ein Schiff kam am Morgen. Die Matrosen schliefen.
      anaphor: Die Matrosen
      antecedent: Ein Schiff
