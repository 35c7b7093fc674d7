rule: usual-argument
about: A definite noun points back to a phrase that often completes that noun, going by counts.
parameters:
  window: {default: 2, try: [1, 2, 3, 5]}
  min_connectivity: {default: 2, try: [2, 3, 4, 5, 7]}
anaphor:
  - determiner is definite
  - not is_modified
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - pair in counted_frames
        - all of:
            - connectivity >= $min_connectivity
            - chain_length >= 2
            - not type in [person, time]
            - entity:
                - head_kind in [noun, name]
  prefer:
    - not is_pronoun
    - highest recent_mentions
relation: associative
examples:
  en:
    - text: We boarded a ship. It was old. The deck was wet.
      anaphor: The deck
      antecedent: a ship
  de:
    - text: Wir sahen ein Schiff. Es war alt. Die Besatzung schlief.
      anaphor: Die Besatzung
      antecedent: ein Schiff
