rule: scene
about: Someone or something that belongs to a scene points back to it, as "the waiter" does to "a restaurant".
parameters:
  window: {default: 10, try: [1, 2, 3, 5, 10]}
  determiners: {default: [definite], try: [[definite], [definite, bare]]}
anaphor:
  - determiner in $determiners
  - not has_pp_modifier
  - not has_name_modifier
  - not contains_given
antecedent:
  where:
    - sentence_distance <= $window
    - pair in frames
  prefer:
    - not is_pronoun
    - recent_mentions >= 1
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
