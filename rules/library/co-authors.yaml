rule: co-authors
about: The others in "et al." are the co-authors of the person just named.
anaphor:
  - text matches ^(et )?al ?\.?$
antecedent:
  where:
    - sentence_distance is 0
    - is_name
relation: comparison
examples:
  en:
    - text: This was first shown by Smith et al. in a long paper.
      anaphor: al.
