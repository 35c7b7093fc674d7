rule: topic-at-hand
about: A definite subject or relational noun that nothing else explains belongs to what the text keeps mentioning.
parameters:
  window: {default: 1, try: [0, 1, 2]}
  min_mentions: {default: 1.4, try: [1.1, 1.4, 1.8, 2.5]}
anaphor:
  - determiner is definite
  - any of:
      - is_subject
      - head in counted_relational_nouns
  - not contains_mention
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - recent_mentions >= $min_mentions
    - not type in [person, time]
    - entity:                       # not a chain of pronouns alone
        - head_kind in [noun, name]
  prefer:
    - not is_pronoun
    - closest
relation: associative
examples:
  en:
    - text: We bought a tent. It is large, and it is cheap. The weight is a problem.
      anaphor: The weight
      antecedent: a tent
  de:
    - text: Wir kauften ein Zelt. Es ist groß, und es ist billig. Das Gewicht stört uns.
      anaphor: Das Gewicht
      antecedent: ein Zelt
