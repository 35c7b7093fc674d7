rule: state-body
about: The government, the army and the like are those of the country that the text is about.
parameters:
  window: {default: 10, try: [2, 5, 10, 30]}
anaphor:
  - head in state_nouns
  - determiner is definite
  - not has_pp_modifier
  - not has_name_modifier
  - not has_clause_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - semantic_class is gpe
  prefer:
    - is_country
    - chosen_before
    - in_headline
    - highest salience
    - lowest words_into_sentence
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
