rule: month-of-year
about: A month with no year lies in the year of the last date.
parameters:
  window: {default: 10, try: [1, 2, 5, 10, 30]}
anaphor:
  - head in months
  - word_count <= 2
  - not contains_mention
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - semantic_class is date
        - modifier:                 # "im Jahr 1914"
            - is_year
  prefer:
    - is_year
    - closest
relation: time
examples:
  en:
    - text: The war began in 1914. The army marched in August.
      anaphor: August
      antecedent: "1914"
  de:
    - text: Im Sommer 1914 begann der Krieg. Die Armee marschierte im August.
      anaphor: August
