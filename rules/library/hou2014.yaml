about: The eight rules of Hou et al. 2014, for indefinite phrases too.
anaphor:
  - not is_name
  - not is_given
  - not is_comparative
  - any of:
      - not is_pronoun
      - is_set_element
precedence:
  - building-part-2014              # rule 1
  - relative-person-2014            # rule 2
  - gpe-job-title                   # rule 3
  - professional-role               # rule 4
  - percentage                      # rule 5
  - set-member                      # rule 6
  - same-argument                   # rule 7
  - argument-subject: {window: 2}   # rule 8
fallback: salient-entity
