rule: gpe-job-title
about: A head of state or another official points back to the most salient country or city.
source: Hou et al. 2014, rule 3
anaphor:
  - head in gpe_job_titles
  - not is_postmodified
  - not has_possessor
  - not has_country_modifier
  - none of:
      - modifier:
          - type in [place, organization]
antecedent:
  where:
    - semantic_class is gpe
  prefer:
    - chosen_before
    - highest salience
    - closest
relation: associative
examples:
  en:
    - text: Japan held an election. The prime minister resigned.
      anaphor: The prime minister
      antecedent: Japan
    - text: Japan held an election. The Chinese president sent a letter.
      ignores: The Chinese president
  de:
    - text: Japan hat gewählt. Der Ministerpräsident trat zurück.
      anaphor: Der Ministerpräsident
      antecedent: Japan
