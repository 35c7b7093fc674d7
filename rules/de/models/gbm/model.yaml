format: 2
kind: gbm
about: The gradient boosting model of Pagel 2018, on the 19 features of its table 5.4.
language: de
data: 'dirndl/train.conll, dirndl/dev.conll: 446 documents, 478 anaphors; given'
terms: DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014; IMS Stuttgart). The copy used states no licence.
scores:
  gbm, given: {recognition F1: 37.5, antecedent accuracy: 29.5, resolution F1: 12.1}
seed: 0
counts: 3eb051a25de6a197
settings: {learning_rate: 0.1, anaphor_trees: 300, anaphor_leaves: 16, link_trees: 300, link_leaves: 16, smote: 'yes',
  window: 4}
inputs:
  anaphor: [head_count, letter_count, word_count, has_pp_modifier, argument_ratio, is_subject, is_politics_noun, is_professional_role,
    is_country_part, is_building_part]
  link: [anaphor.head_count, anaphor.letter_count, anaphor.word_count, anaphor.has_pp_modifier, anaphor.argument_ratio,
    anaphor.is_subject, anaphor.is_politics_noun, anaphor.is_professional_role, anaphor.is_country_part, anaphor.is_building_part,
    letter_count, word_count, is_country, is_subject, head_count, is_organization, connectivity, sentence_distance, similarity]
files: {lexicon.zip: 136ecbe5ecac70d9, trees.json.gz: 44d1beb64b7d8614}
