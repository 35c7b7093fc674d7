about: >
  The rule-based system of Pagel 2018, with the windows of its table 6.3 and the precedence of its table 6.6.
  Rule 6 is left out, as in the thesis. The threshold for connectivity, 15 there, is retuned for our smaller counts.
extends: pagel2018-baseline
without:
  - previous-subject
precedence:
  - country-part                                # rule 9
  - politics                                    # rule 11
  - mentioned-once: {min_connectivity: 2}       # rule 12
  - argument-connected: {min_connectivity: 2}   # rule 10
  - argument-subject                            # rule 8
  - similar-word                                # rule 13
  - building-part                               # rule 1
  - relative-person                             # rule 2
  - gpe-job-title                               # rule 3
  - professional-role: {window: 1}              # rule 4
  - percentage                                  # rule 5
  - same-argument                               # rule 7
fallback: similar-word
