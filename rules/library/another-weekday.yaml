rule: another-weekday
about: A weekday lies in the week of the last other weekday.
parameters:
  window: {default: 20, try: [2, 5, 20]}
anaphor:
  - head in weekdays
antecedent:
  where:
    - sentence_distance <= $window
    - head in weekdays
    - not same_head
relation: time
examples:
  en:
    - text: The ship sailed on Monday. It sank on Friday.
      anaphor: Friday
      antecedent: Monday
  de:
    - text: Das Schiff lief am Montag aus. Es sank am Freitag.
      anaphor: Freitag
      antecedent: Montag
