rule: gbm
about: Pagel's gradient boosting model finds the anaphor, and then its likeliest pair.
source: Pagel 2018, section 5.2
models: [gbm]
parameters:
  min_anaphor: 0.193
  min_link: 0.052
  max_distance: 4
anaphor:
  - determiner in [definite, demonstrative, possessive]
  - not is_pronoun
  - not is_name
  - not contains_mention
  - not is_given
  - gbm.anaphor >= $min_anaphor
antecedent:
  where:
    - sentence_distance <= $max_distance
    - gbm.link >= $min_link
  prefer:
    - highest gbm.link
score: gbm.link