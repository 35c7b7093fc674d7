rule: plausible-link
about: >
  The closest candidate that common sense allows. The rule `boosted` takes the definition `is_plausible` from here, and
  so avoids three kinds of link that are nearly always wrong, and that a reader would find absurd.
define:
  is_plausible:
    - not unrelated_time
    - any of:
        - known_pair
        - none of: [common_knowledge, mere_bystander]

  known_pair:
    - any of: [anaphor.is_comparative, anaphor.is_set_element, same_head, is_part_of, in_frame]
  unrelated_time:                   # a time depends on another time, or on an event that it is part of
    - anaphor.type is time
    - not type is time
    - none of:
        - all of: [type is event, anaphor.semantic_class is not date]
  common_knowledge:                 # "a bus ... the weather", "the sun rises in the east"
    - any of:
        - all of: [anaphor.is_unique_noun, not anaphor.is_modified, not anaphor.type is time, not is_named_entity]
        - all of: [is_unique_noun, same_clause, not connectivity > 0]
  mere_bystander:                   # "Mara ... the old cottage": for its owner, a text says "her cottage"
    - type is person
    - any of: [is_name, is_pronoun]
    - any of: [not is_speaker_or_hearer, not connectivity > 0]     # but speakers do say "the car" of their own
    - anaphor.determiner is definite
    - not anaphor.type in [person, organization]
    - not anaphor.is_body_part
antecedent:
  where:
    - is_plausible
examples:
  en:
    - text: We bought a house. The roof leaks.
      anaphor: The roof
      antecedent: a house
    - text: A bus came on Monday.
      ignores: Monday
    - text: A bus came. The weather was awful.
      ignores: The weather
    - text: Mara smiled. She opened the cottage.
      ignores: the cottage
    - text: Mara fell. The knee hurt.
      anaphor: The knee
      antecedent: Mara
  de:
    - text: Wir kauften ein Haus. Das Dach ist undicht.
      anaphor: Das Dach
      antecedent: ein Haus
    - text: Die Sonne geht im Osten auf.
      ignores: Osten
    - text: Ein Bus kam. Das Wetter war scheußlich.
      ignores: Das Wetter
