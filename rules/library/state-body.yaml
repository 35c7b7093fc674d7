rule: state-body
about: The government, the police or the mayor is that of the country or town that the text is about.
parameters:
  window: {default: 30, try: [2, 5, 10, 30]}
anaphor:
  - head in state_nouns
  - determiner is definite
  - not is_postmodified
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - semantic_class is gpe
  prefer:
    - paragraph_distance <= 1
    - is_country
    - highest recent_mentions
relation: associative
examples:
  en:
    - text: Floods have hit Pakistan. The army is helping.
      anaphor: The army
      antecedent: Pakistan
    - text: Floods have hit Pakistan. The Indian army is helping.
      ignores: The Indian army
  de:
    - text: Hochwasser bedroht Pakistan. Die Armee hilft.
      anaphor: Die Armee
      antecedent: Pakistan
