format: 2
kind: cascade
about: Information status by cascaded collective classification (Hou et al. 2018, section 4).
language: de
data: 'dirndl/train.conll, dirndl/dev.conll: 446 documents, 478 anaphors; given'
terms: DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014), IMS Stuttgart; the published copy states no licence
scores:
  two-stage, given: {recognition F1: 36.7, antecedent accuracy: 35.4, resolution F1: 14.4}
seed: 0
counts: 3eb051a25de6a197
settings: {features: 'p, g, f', cascade: 'yes', learner: collective, relations: 'yes', penalty: 3, svm_penalty: 10, stage_penalty: 100,
  balance: 0.5, tree_leaves: 64, min_count: 3}
inputs:
  p: [same_text_before, same_head_before, word_count, determiner, role, head_kind, text]
  g: [has_repeated_word, is_frequent_name, is_comparative, depends_on_change_verb]
  f: [in_coherence_gap, is_first_in_sentence, is_first_in_document, argument_ratio, is_relational_noun, is_role_noun,
    semantic_class, is_building_part, is_set_element, has_set_modifier, has_spatial_modifier, is_year, has_country_modifier,
    in_if_clause, number, verb_form, is_generic_noun, is_unique_noun, head, has_generic_quantifier, contains_mention]
files: {lexicon.zip: 445966176dc5082e, weights.json.gz: 9ca28d4454f5bb80}
