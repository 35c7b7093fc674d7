rule: same-argument
about: A noun that lacks its argument takes the one that the same noun has elsewhere in the text.
source: Hou et al. 2014, rule 7
parameters:
  window: {default: 2, try: [1, 2, 5, 10]}
  min_ratio: {default: 0.45, try: [0.3, 0.45, 0.6]}
anaphor:
  - argument_ratio >= $min_ratio
  - not is_modified
antecedent:
  where:
    - sentence_distance <= $window
    - modifies_same_noun            # "residents of [the village]" ... "residents"
  prefer:
    - chosen_before
    - closest
relation: associative
examples:
  en:
    - text: Some members of the club met in a bar. Other people came too. Members paid less.
      anaphor: Members
      antecedent: the club
  de:
    - text: Einige Mitglieder des Vereins trafen sich im Lokal. Mitglieder zahlten weniger.
      anaphor: Mitglieder
      antecedent: des Vereins
