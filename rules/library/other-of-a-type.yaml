rule: other-of-a-type
about: A phrase with "other" or "similar" points back to something of the same type, if possible with a similar head.
parameters:
  window: {default: 1, try: [0, 1, 2, 3]}
  min_similarity: {default: 0.3, try: [0.2, 0.3, 0.4, 0.5]}
anaphor:
  - first_word not in generic_quantifiers
  - modifier:
      - head in comparative_markers
antecedent:
  where:
    - sentence_distance <= $window
    - same_type
    - not is_speaker_or_hearer
  prefer:
    - is_more_general
    - similarity >= $min_similarity
    - highest recent_mentions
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
