rule: compared-to-topic
about: A graded or ordered phrase is compared with the entity of its type that is most at hand.
parameters:
  window: {default: 1, try: [0, 1, 3]}
anaphor:
  - any of:
      - is_comparative
      - has_spatial_modifier
      - has degree
  - not contains_given
antecedent:
  where:
    - sentence_distance <= $window
    - same_type
    - not is_speaker_or_hearer
  prefer:
    - highest recent_mentions
relation: comparison
examples:
  en:
    - text: Three people set out. The youngest woman turned back.
      anaphor: The youngest woman
      antecedent: Three people
  de:
    - text: Drei Männer brachen auf. Der älteste Bergsteiger kehrte um.
      anaphor: Der älteste Bergsteiger
      antecedent: Drei Männer
