format: 2
kind: joint
about: Antecedent selection together with the clustering of sibling anaphors (Hou et al. 2018, section 5).
language: de
data: 'dirndl/train.conll, dirndl/dev.conll: 446 documents, 478 anaphors; given'
terms: DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014), IMS Stuttgart; the published copy states no licence
scores:
  two-stage, given: {recognition F1: 36.7, antecedent accuracy: 35.4, resolution F1: 14.4}
seed: 0
counts: 3eb051a25de6a197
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
files: {lexicon.zip: 445966176dc5082e, weights.json.gz: 44811361dc4199dc}
