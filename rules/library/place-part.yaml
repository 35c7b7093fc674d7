rule: place-part
about: The north, the coast or the capital is that of the country or region that the text is about.
parameters:
  window: {default: 5, try: [1, 2, 5, 10]}
anaphor:
  - head in country_parts
  - determiner is definite
  - not has_pp_modifier
  - not has_name_modifier
antecedent:
  where:
    - sentence_distance <= $window
    - semantic_class is gpe
  prefer:
    - is_country
    - highest recent_mentions
relation: part
examples:
  en:
    - text: A storm crossed Portugal. Trees fell on the coast.
      anaphor: the coast
      antecedent: Portugal
  de:
    - text: Ein Sturm zog über Portugal. An der Westküste stürzten Bäume um.
      anaphor: der Westküste
      antecedent: Portugal
