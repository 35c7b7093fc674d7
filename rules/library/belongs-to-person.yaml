rule: belongs-to-person
about: A relative, a home or a career is that of a person in the same sentence, if possible the subject.
parameters:
  determiners: {default: [definite, bare], try: [[definite], [definite, bare]]}
anaphor:
  - any of:
      - head in relatives
      - head in personal_nouns
  - determiner in $determiners
  - not is_modified
  - same_head_before is 0
antecedent:
  where:
    - sentence_distance is 0
    - type is person
  prefer:
    - is_subject_of_verb
    - highest recent_mentions
relation: associative
examples:
  en:
    - text: Anna works in Leeds, and the husband stays at home.
      anaphor: the husband
      antecedent: Anna
    - text: Anna called her husband.
      ignores: her husband
  de:
    - text: Anna besuchte gestern die Mutter.
      anaphor: die Mutter
      antecedent: Anna
