rule: fitting-topic
about: A bare definite noun points back to the topic at hand, if that is like the noun's usual arguments.
parameters:
  window: {default: 2, try: [1, 2, 3]}
  min_fit: {default: 0.4, try: [0.3, 0.4, 0.5, 0.6]}
  min_mentions: {default: 1.5, try: [0, 1.1, 1.5, 2.5]}
anaphor:
  - determiner is definite
  - not is_postmodified
  - not has_noun_premodifier
  - not has_name_modifier
  - type is not time
antecedent:
  where:
    - sentence_distance <= $window
    - argument_fit >= $min_fit
    - recent_mentions >= $min_mentions
    - not is_speaker_or_hearer
    - not is_coargument
    - not same_head
  prefer:
    - chosen_before
    - highest argument_fit
relation: associative
examples:
  en:
    - text: We found a cottage. The cottage was empty. It had been sold. The windows were open.
      anaphor: The windows
  de:
    - text: Wir fanden eine Kirche. Die Kirche war leer. Sie stand offen. Der Turm war schief.
      anaphor: Der Turm
