format: 2
kind: gbm
about: The gradient boosting model of Pagel 2018, on the 19 features of its table 5.4.
language: en
data: 'gumbridge/train: 172 documents, 3316 anaphors; given'
terms: GUMBridge v1 (Levine and Zeldes 2025) on GUM 11.1 (Zeldes 2017). Annotations CC BY 4.0; the texts vary, and some
  are for non-commercial use only.
scores: not cross-validated
seed: 0
counts: 0fb5bc600e5d20ac
settings: {learning_rate: 0.1, anaphor_trees: 300, anaphor_leaves: 16, link_trees: 300, link_leaves: 16, smote: 'yes',
  window: 4}
inputs:
  anaphor: [head_count, letter_count, word_count, has_pp_modifier, argument_ratio, is_subject, is_politics_noun, is_professional_role,
    is_country_part, is_building_part]
  link: [anaphor.head_count, anaphor.letter_count, anaphor.word_count, anaphor.has_pp_modifier, anaphor.argument_ratio,
    anaphor.is_subject, anaphor.is_politics_noun, anaphor.is_professional_role, anaphor.is_country_part, anaphor.is_building_part,
    letter_count, word_count, is_country, is_subject, head_count, is_organization, connectivity, sentence_distance, similarity]
files: {lexicon.zip: 5d1159551f9299ae, trees.json.gz: 389119724a0321fb}
