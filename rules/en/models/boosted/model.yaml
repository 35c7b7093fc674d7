format: 2
kind: boosted
about: Boosted trees find anaphors and rank their candidates, first alone and then with their siblings.
language: en
data: 'gumbridge/train: 172 documents, 3316 anaphors; given and raw text'
terms: GUMBridge v1 (Levine and Zeldes 2025) on GUM 11.1 (Zeldes 2017). Annotations CC BY 4.0; the texts vary, and some
  are for non-commercial use only.
scores: not cross-validated
seed: 0
counts: 0fb5bc600e5d20ac
settings: {learning_rate: 0.1, anaphor_trees: 300, anaphor_leaves: 15, link_trees: 300, link_leaves: 15, siblings_trees: 25,
  siblings_leaves: 7, relation_trees: 30, relation_leaves: 7, min_examples: 20, min_word_count: 20, vector_dimensions: 32,
  recognition_weight: 0.5, recall_weight: 1.5}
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
  link: [anaphor.first_word, anaphor.adjective, anaphor.determiner, anaphor.head_kind, anaphor.number, anaphor.role, anaphor.type,
    anaphor.semantic_class, anaphor.argument_ratio, anaphor.word_count, anaphor.degree, anaphor.is_comparative, anaphor.is_set_element,
    anaphor.has_set_modifier, anaphor.has_spatial_modifier, anaphor.is_body_part, anaphor.is_country_part, anaphor.is_building_part,
    anaphor.is_politics_noun, anaphor.same_head_before, anaphor.words_into_sentence, anaphor.is_modified, anaphor.in_fragment,
    anaphor.definite_ratio, anaphor.conversational_share, anaphor.chain_length, anaphor.is_role_noun, determiner, head_kind,
    pronoun_kind, is_speaker_or_hearer, number, word_count, role, depth, preposition, type, semantic_class, is_country,
    argument_ratio, frequency, is_embedded, contains_mention, is_coordination, is_conjunct, has_numeral, degree, is_comparative,
    has_spatial_modifier, is_first_in_sentence, in_fragment, sentence_number, chain_length, mentions_so_far, head_count,
    document_span, salience_rank, in_headline, subject_share, is_named_entity, is_year, has_given_chains, sentence_distance,
    word_distance, mention_distance, sentences_since_introduced, recent_mentions, sentences_until_next_mention, same_head,
    same_compound_head, same_type, same_class, same_number, same_role, closer_of_type, same_preposition, same_governor,
    head_modifies_anaphor, head_modifies_candidate, modifies_same_noun, same_clause, is_coargument, is_conjoined, is_parallel,
    class_relation, relative_span, connectivity, relative_connectivity, class_connectivity, argument_fit, link_connectivity,
    link_fit, verb_fit, similarity, is_part_of, in_frame, is_kind_of, is_more_general, relative argument_fit, relative
      link_fit, relative similarity, relative recent_mentions, relative class_connectivity, relative same_type, relative
      same_head]
  siblings: [sentence_distance, anaphor.is_comparative, anaphor.determiner, same_type, same_head, is_conjoined]
  relation: [anaphor.first_word, anaphor.adjective, anaphor.determiner, anaphor.head_kind, anaphor.type, anaphor.degree,
    anaphor.is_comparative, anaphor.is_set_element, anaphor.has_set_modifier, anaphor.has_spatial_modifier, anaphor.is_body_part,
    anaphor.is_building_part, anaphor.is_country_part, anaphor.noun_class, anaphor.number, type, number, same_head, same_type,
    is_part_of, is_kind_of, is_more_general, similarity, argument_fit]
files: {lexicon.zip: 430bed09600aebb6, trees.json.gz: dd3fdaeba84a615e}
