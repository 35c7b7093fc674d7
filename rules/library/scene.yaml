rule: scene
about: Someone or something that belongs to a scene points back to it, going by the lexicon `frames`.
parameters:
  window: {default: 5, try: [1, 2, 3, 5, 10]}
  determiners: {default: [definite], try: [[definite], [definite, bare]]}
anaphor:
  - determiner in $determiners
  - not is_coordination
  - not has_pp_modifier
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - in_frame
  prefer:
    - chosen_before
    - highest chain_length
    - not is_pronoun
    - closest
relation: associative
examples:
  en:
    - text: We went to a restaurant. The waiter was rude.
      anaphor: The waiter
      antecedent: a restaurant
  de:
    - text: Wir gingen in ein Restaurant. Der Kellner war unhöflich.
      anaphor: Der Kellner
      antecedent: ein Restaurant
