about: The gradient boosting model of Pagel 2018, sections 5.2 and 6.5.
anaphor:                          # the mentions to learn from: the thesis's filter (section 6.3.1)
  - determiner in [definite, demonstrative, possessive]
  - not is_pronoun
  - not is_name
  - not contains_mention
  - not is_given
models:
  gbm:
    kind: gbm
    about: The gradient boosting model of Pagel 2018, on the 19 features of its table 5.4.
    settings:                     # the thesis has 6000 trees at a rate of 0.005: the same product
      learning_rate: 0.1
      anaphor_trees: 300
      anaphor_leaves: 16
      link_trees: 300
      link_leaves: 16
      smote: yes
      window: 4
    inputs:
      anaphor:
        - head_count, letter_count, word_count, has_pp_modifier, argument_ratio, is_subject
        - is_politics_noun, is_professional_role, is_country_part, is_building_part
      link:
        - anaphor.head_count, anaphor.letter_count, anaphor.word_count, anaphor.has_pp_modifier
        - anaphor.argument_ratio, anaphor.is_subject, anaphor.is_politics_noun, anaphor.is_professional_role
        - anaphor.is_country_part, anaphor.is_building_part
        - letter_count, word_count, is_country, is_subject, head_count, is_organization
        - connectivity, sentence_distance, similarity
rule: |
  rule: gbm
  about: Pagel's gradient boosting model finds the anaphor, and then its likeliest pair.
  source: Pagel 2018, section 5.2
  models: [gbm]
  parameters:
    min_anaphor: 0.5
    min_link: 0.5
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
