rule: some-of-them
about: A number, or a word such as "some", picks members from the plural that the text is about.
source: After Hou et al. 2014, rule 6
parameters:
  window: {default: 1, try: [0, 1, 2]}
anaphor:
  - any of:
      - is_set_element
      - is_percentage
  - is_subject
  - not has_pp_modifier
  - head not in generic_quantifiers
antecedent:
  where:
    - sentence_distance <= $window
    - number is plural
  prefer:
    - opens_recent_sentence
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
