rule: some-of-them
about: A number, or a word such as "some", picks members from the entity of its type that is most at hand.
source: After Hou et al. 2014, rule 6
parameters:
  window: {default: 1, try: [0, 1, 2]}
anaphor:
  - is_set_element
  - role in [subject, passive_subject, object]
  - not has_pp_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - not is_speaker_or_hearer
    - any of:
        - same_type
        - not has anaphor.type
  prefer:
    - number is plural
    - highest recent_mentions
relation: member
examples:
  en:
    - text: Ten guests came to the party. Some left early.
      anaphor: Some
      antecedent: Ten guests
  de:
    - text: Zehn Gäste kamen zum Fest. Einige gingen früh.
      anaphor: Einige
      antecedent: Zehn Gäste
