rule: month-of-year
about: A month with no year lies in the last year that was named.
parameters:
  window: {default: 5, try: [1, 2, 5, 10, 30]}
anaphor:
  - text in months
  - not is_embedded
antecedent:
  where:
    - sentence_distance <= $window
    - any of:
        - is_year
        - modifier:                 # "im Jahr 1914"
            - is_year
  prefer:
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
