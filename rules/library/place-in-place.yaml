rule: place-in-place
about: A definite place or thing lies in the place that was just named.
parameters:
  window: {default: 1, try: [1, 2, 4]}
  types: {default: [place, object, organization, event], try: [[place], [place, object, organization, event]]}
anaphor:
  - type in $types
  - determiner is definite
  - not contains_mention
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - mention_distance <= 10
    - type is place
    - not is_relational_noun
  prefer:
    - connectivity >= 2
    - highest salience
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
