format: 2
kind: joint
about: Antecedent selection together with the clustering of sibling anaphors (Hou et al. 2018, section 5).
language: en
data: 'gumbridge/train: 172 documents, 3316 anaphors; given'
terms: GUMBridge v1 (Levine and Zeldes 2025) over GUM 11.1 (Zeldes 2017); annotations CC BY 4.0, some texts non-commercial
scores: not cross-validated
seed: 0
counts: 0fb5bc600e5d20ac
settings: {features: 'salience, prepositions, others, anywhere, near', learner: loglinear, siblings: 'yes', candidates: scope,
  local_depth: '3, 6, 10', global_share: '0.05, 0.3', anaphors: gold, penalty: 1, svm_penalty: 100, min_count: 3}
inputs:
  poesio: [connectivity, is_part_of, is_kind_of, is_more_general]
  salience: [sentence_distance, opens_recent_sentence, ever_opens_sentence]
  prepositions: [relative_connectivity, has_top_connectivity]
  others: [relative_verb_fit, has_top_verb_fit, is_global_antecedent, relative_span, has_top_span, same_head, head_modifies_anaphor,
    is_coargument, is_parallel, modifies_same_noun, is_hypertheme]
  anywhere: [class_relation]
  near: [class_relation, is_part_of]
  siblings: [is_conjoined, is_parallel, same_head, similarity, is_kind_of, is_more_general]
files: {lexicon.zip: 679ceebf13c67f7a, weights.json.gz: 7bb72a272051f42a}
