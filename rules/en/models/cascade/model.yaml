format: 2
kind: cascade
about: Information status by cascaded collective classification (Hou et al. 2018, section 4).
language: en
data: 'gumbridge/train: 172 documents, 3316 anaphors; given'
terms: GUMBridge v1 (Levine and Zeldes 2025) over GUM 11.1 (Zeldes 2017); annotations CC BY 4.0, some texts non-commercial
scores: not cross-validated
seed: 0
counts: 0fb5bc600e5d20ac
settings: {features: 'p, g, f', cascade: 'yes', learner: collective, relations: 'yes', penalty: 3, svm_penalty: 10, stage_penalty: 100,
  balance: 0.5, tree_leaves: 64, min_count: 3}
inputs:
  p: [same_text_before, same_head_before, word_count, determiner, role, head_kind, text]
  g: [has_repeated_word, is_frequent_name, is_comparative, depends_on_change_verb]
  f: [in_coherence_gap, is_first_in_sentence, is_first_in_document, argument_ratio, is_relational_noun, is_role_noun,
    semantic_class, is_building_part, is_set_element, has_set_modifier, has_spatial_modifier, is_year, has_country_modifier,
    in_if_clause, number, verb_form, is_generic_noun, is_unique_noun, head, has_generic_quantifier, contains_mention]
files: {lexicon.zip: 821e324efa5c14e0, weights.json.gz: e0c31ddd577f5750}
