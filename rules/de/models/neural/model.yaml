format: 2
kind: neural
about: Networks over a pretrained encoder find anaphors and rank their candidates; then siblings have their say.
language: de
data: 'dirndl/train.conll, dirndl/dev.conll: 446 documents, 478 anaphors; given and raw text'
terms: DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014; IMS Stuttgart). The copy used states no licence. GUMBridge
  v1 (Levine and Zeldes 2025) on GUM 11.1 (Zeldes 2017). Annotations CC BY 4.0; the texts vary, and some are for non-commercial
  use only. TNE (Elazar et al. 2022), MIT.
scores:
  neural, given: {recognition F1: 50.2, antecedent accuracy: 64.6, resolution F1: 33.0}
  neural, raw text: {recognition F1: 42.8, antecedent accuracy: 41.0, resolution F1: 28.6}
  best, given: {recognition F1: 57.9, antecedent accuracy: 66.3, resolution F1: 40.0}
  best, raw text: {recognition F1: 50.4, antecedent accuracy: 42.3, resolution F1: 35.0}
seed: 0
counts: 3eb051a25de6a197
settings: {learning_rate: 0.1, anaphor_trees: 300, anaphor_leaves: 15, siblings_trees: 25, siblings_leaves: 7, relation_trees: 30,
  relation_leaves: 7, min_examples: 20, min_word_count: 20, vector_dimensions: 32, recognition_weight: 0.5, recall_weight: 1.5,
  encoder: FacebookAI/xlm-roberta-base, layers: 9, lowest_layer: 5, pretraining_corpus: gumbridge/train,
  pretraining_epochs: 3, pretraining_rate: 0.002, network_rate: 0.0005, anaphor_size: 96, anaphor_epochs: 6, link_size: 96,
  link_epochs: 2, adapter_rank: 8, adapter_rate: 0.001, adapter_epochs: 1, phrase_corpus: text/en-wikinews-tne.jsonl.xz,
  adapters_share: 0.4, trees_share: 0.3}
inputs:
  anaphor: [head, first_word, last_word, word_before, word_after, adjective, governor, preposition, own_preposition, determiner,
    head_kind, pronoun_kind, is_name, number, word_count, letter_count, is_year, is_compound, role, depth, has_noun_premodifier,
    has_adjective, has_numeral, degree, has_possessor, has_pp_modifier, has_clause_modifier, is_postmodified, is_modified,
    contains_mention, is_embedded, is_coordination, is_conjunct, has_apposition, in_if_clause, verb_form, type, noun_class,
    semantic_class, argument_ratio, definite_ratio, frequency, is_frequent_name, is_relational_noun, is_role_noun, is_professional_role,
    is_building_part, is_body_part, is_country_part, is_country, is_politics_noun, is_percentage, is_set_element, has_set_modifier,
    is_comparative, has_spatial_modifier, has_country_modifier, has_name_modifier, has_generic_quantifier, is_generic_noun,
    is_unique_noun, has_given_chains, depends_on_change_verb, same_text_before, same_head_before, sentences_since_head,
    has_repeated_word, contains_given, in_coherence_gap, is_first_in_sentence, sentence_number, words_into_sentence, sentence_length,
    in_fragment, conversational_share, chain_length, head_count, document_span]
  siblings: [sentence_distance, anaphor.is_comparative, anaphor.determiner, same_type, same_head, is_conjoined]
  relation: [anaphor.first_word, anaphor.adjective, anaphor.determiner, anaphor.head_kind, anaphor.type, anaphor.degree,
    anaphor.is_comparative, anaphor.is_set_element, anaphor.has_set_modifier, anaphor.has_spatial_modifier, anaphor.is_body_part,
    anaphor.is_building_part, anaphor.is_country_part, anaphor.noun_class, anaphor.number, type, number, same_head, same_type,
    is_part_of, is_kind_of, is_more_general, similarity, argument_fit]
  mention: [first_word, preposition, own_preposition, determiner, head_kind, pronoun_kind, is_name, number, word_count,
    is_year, is_compound, role, has_noun_premodifier, has_adjective, has_numeral, degree, has_possessor, has_pp_modifier,
    has_clause_modifier, is_postmodified, is_modified, contains_mention, is_embedded, is_coordination, is_conjunct, has_apposition,
    type, semantic_class, argument_ratio, definite_ratio, frequency, is_relational_noun, is_role_noun, is_building_part,
    is_body_part, is_country_part, is_politics_noun, is_percentage, is_set_element, has_set_modifier, is_comparative,
    has_spatial_modifier, has_country_modifier, has_name_modifier, has_generic_quantifier, is_generic_noun, is_unique_noun,
    same_text_before, same_head_before, sentences_since_head, has_repeated_word, contains_given, sentence_number, in_fragment,
    chain_length, has_given_chains]
  candidate: [determiner, head_kind, pronoun_kind, is_speaker_or_hearer, number, word_count, role, depth, type, is_country,
    argument_ratio, is_embedded, contains_mention, is_coordination, is_conjunct, has_numeral, degree, is_comparative,
    has_spatial_modifier, is_first_in_sentence, in_fragment, sentence_number, chain_length, mentions_so_far, head_count,
    document_span, salience_rank, in_headline, subject_share, is_named_entity]
  pair: [sentence_distance, word_distance, mention_distance, sentences_since_introduced, recent_mentions, sentences_until_next_mention,
    same_head, same_compound_head, same_type, same_class, same_number, same_role, same_governor, same_adjective, head_modifies_anaphor,
    head_modifies_candidate, modifies_same_noun, modifies_anaphors_entity, same_clause, is_coargument, is_conjoined, is_parallel,
    is_hypertheme, class_relation, relative_span, connectivity, relative_connectivity, class_connectivity, argument_fit,
    link_connectivity, link_fit, verb_fit, similarity, is_part_of, is_kind_of, is_more_general]
files: {lexicon.zip: a462e8e353aa82c8, networks.json.gz: 3bbc3a59f617f413, networks.safetensors: 491dc6218f2adc37, trees.json.gz: a11dea360dd656d4}
