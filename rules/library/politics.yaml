rule: politics
about: A word of politics points back to the best connected phrase.
source: Pagel 2018, rule 11
parameters:
  window: {default: 1, try: [0, 1, 2, 3]}
anaphor:
  - head in politics_nouns
  - not is_modified
antecedent:
  where:
    - sentence_distance <= $window
    - has connectivity
  prefer:
    - chosen_before
    - highest connectivity
    - closest
relation: associative
examples:
  en:
    - text: Prices rose in France. The government promised help.
      anaphor: The government
      antecedent: France
  de:
    - text: In Frankreich stiegen die Preise. Die Regierung versprach Hilfe.
      anaphor: Die Regierung
      antecedent: Frankreich
