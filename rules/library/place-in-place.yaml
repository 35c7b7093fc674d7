rule: place-in-place
about: A definite place lies in the place that the text is at.
parameters:
  window: {default: 1, try: [1, 2, 4]}
anaphor:
  - type is place
  - determiner is definite
  - not has_pp_modifier
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - type is place
    - not same_head
    - not is_conjoined
  prefer:
    - highest recent_mentions
relation: associative
examples:
  en:
    - text: We reached a small town. The harbour was empty.
      anaphor: The harbour
      antecedent: a small town
  de:
    - text: Wir erreichten eine kleine Stadt. Der Hafen war leer.
      anaphor: Der Hafen
      antecedent: eine kleine Stadt
