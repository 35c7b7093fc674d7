rule: salient-entity
about: A fallback for given anaphors. It takes a phrase with the same head, else a well connected or a salient one.
anaphor:
  - not is_given
  - determiner is definite
antecedent:
  prefer:
    - same_head
    - sentence_distance <= 2
    - connectivity >= 3
    - not is_pronoun
    - highest recent_mentions
    - closest
examples:
  en:
    - text: We boarded a ship. The deck was wet.
      anaphor: The deck
      antecedent: a ship
  de:
    - text: Wir bestiegen ein Schiff. Die Besatzung schlief.
      anaphor: Die Besatzung
      antecedent: ein Schiff
