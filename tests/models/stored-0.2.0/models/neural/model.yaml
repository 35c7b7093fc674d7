format: 2
kind: neural
about: Networks over a pretrained encoder find anaphors and rank their candidates; then siblings have their say.
language: en
data: 'models-fx/train.conllu: 100 documents, 100 anaphors; given'
terms: not stated
scores: not cross-validated
seed: 0
counts: b26ed8430786f920
settings: {learning_rate: 0.1, anaphor_trees: 10, anaphor_leaves: 15, siblings_trees: 25, siblings_leaves: 7, relation_trees: 30,
  relation_leaves: 7, min_examples: 20, min_word_count: 999, vector_dimensions: 32, recognition_weight: 0.5, recall_weight: 1.5,
  encoder: encoder, layers: 2, lowest_layer: 1, pretraining_corpus: none, pretraining_epochs: 3, pretraining_rate: 0.002,
  network_rate: 0.01, anaphor_size: 8, anaphor_epochs: 3, link_size: 16, link_epochs: 3, adapter_rank: 8, adapter_rate: 0.001,
  adapter_epochs: 1, phrase_corpus: none, adapters_share: 0.4, trees_share: 0.3}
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
files: {counts.npz: b26ed8430786f920, lexicon.zip: 07da5bd6a287eece, networks.json.gz: 1e5b7219bae8f2bb, networks.safetensors: 9f49f7e299704dab,
  trees.json.gz: 22d7e1f03c0f0ddc}
