rule: professional-role
about: Someone named by their job points back to the most salient organisation.
source: Hou et al. 2014, rule 4
parameters:
  window: {default: 2, try: [0, 1, 2, 4]}
anaphor:
  - head in professional_roles
  - not is_name
  - not is_postmodified
  - not has_possessor
  - not has_country_modifier
  - none of:
      - modifier:
          - type in [place, organization]
antecedent:
  where:
    - sentence_distance <= $window
    - type is organization
  prefer:
    - chosen_before
    - highest salience
    - closest
relation: associative
examples:
  en:
    - text: We visited a small company. The manager showed us around.
      anaphor: The manager
      antecedent: a small company
  de:
    - text: Wir besuchten eine kleine Firma. Der Geschäftsführer empfing uns.
      anaphor: Der Geschäftsführer
      antecedent: eine kleine Firma
