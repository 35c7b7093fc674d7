format: 2
kind: boosted
about: Boosted trees find anaphors and rank their candidates, first alone and then with their siblings.
language: de
data: 'dirndl/train.conll, dirndl/dev.conll: 446 documents, 478 anaphors; given and raw text'
terms: DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014; IMS Stuttgart). The copy used states no licence.
scores:
  boosted, given: {recognition F1: 48.9, antecedent accuracy: 41.6, resolution F1: 18.7}
  boosted, raw text: {recognition F1: 36.7, antecedent accuracy: 26.6, resolution F1: 14.1}
  default, given: {recognition F1: 54.9, antecedent accuracy: 54.0, resolution F1: 34.8}
  default, raw text: {recognition F1: 47.6, antecedent accuracy: 35.8, resolution F1: 31.6}
seed: 0
counts: 3eb051a25de6a197
settings: {learning_rate: 0.08, anaphor_trees: 200, anaphor_leaves: 5, link_trees: 200, link_leaves: 5, siblings_trees: 5,
  siblings_leaves: 7, relation_trees: 30, relation_leaves: 7, min_examples: 40, min_word_count: 20, vector_dimensions: 0,
  recognition_weight: 0.5, recall_weight: 1}
inputs:
  anaphor: [preposition, own_preposition, determiner, head_kind, pronoun_kind, is_name, number, word_count, is_year, is_compound,
    role, depth, has_noun_premodifier, has_adjective, has_numeral, degree, has_possessor, has_pp_modifier, has_clause_modifier,
    is_postmodified, is_modified, contains_mention, is_embedded, is_coordination, is_conjunct, has_apposition, in_if_clause,
    verb_form, type, noun_class, semantic_class, argument_ratio, definite_ratio, is_frequent_name, is_relational_noun,
    is_role_noun, is_professional_role, is_building_part, is_body_part, is_country_part, is_country, is_politics_noun,
    is_percentage, is_set_element, has_set_modifier, is_comparative, has_spatial_modifier, has_country_modifier, has_name_modifier,
    has_generic_quantifier, is_generic_noun, is_unique_noun, has_given_chains, depends_on_change_verb, same_text_before,
    same_head_before, sentences_since_head, has_repeated_word, contains_given, in_coherence_gap, is_first_in_sentence,
    sentence_number, in_fragment, chain_length, head_count]
  link: [anaphor.determiner, anaphor.head_kind, anaphor.number, anaphor.role, anaphor.type, anaphor.semantic_class, anaphor.word_count,
    anaphor.degree, anaphor.is_comparative, anaphor.is_set_element, anaphor.has_set_modifier, anaphor.has_spatial_modifier,
    anaphor.is_body_part, anaphor.is_country_part, anaphor.is_building_part, anaphor.is_politics_noun, anaphor.same_head_before,
    anaphor.is_modified, anaphor.in_fragment, anaphor.chain_length, anaphor.is_role_noun, determiner, head_kind, pronoun_kind,
    is_speaker_or_hearer, number, word_count, role, depth, preposition, type, semantic_class, is_country, argument_ratio,
    is_embedded, contains_mention, is_coordination, is_conjunct, has_numeral, degree, is_comparative, has_spatial_modifier,
    is_first_in_sentence, in_fragment, sentence_number, chain_length, mentions_so_far, head_count, salience_rank, in_headline,
    subject_share, is_named_entity, is_year, has_given_chains, sentence_distance, word_distance, mention_distance, sentences_since_introduced,
    recent_mentions, sentences_until_next_mention, same_head, same_compound_head, same_type, same_class, same_number,
    same_role, closer_of_type, same_preposition, same_governor, head_modifies_anaphor, head_modifies_candidate, modifies_same_noun,
    same_clause, is_coargument, is_conjoined, is_parallel, class_relation, relative_span, connectivity, relative_connectivity,
    class_connectivity, argument_fit, link_connectivity, link_fit, verb_fit, similarity, is_part_of, is_kind_of, is_more_general,
    relative argument_fit, relative link_fit, relative similarity, relative recent_mentions, relative class_connectivity,
    relative same_type, relative same_head]
  siblings: [sentence_distance, anaphor.is_comparative, anaphor.determiner, same_type, same_head, is_conjoined]
  relation: [anaphor.determiner, anaphor.head_kind, anaphor.type, anaphor.degree, anaphor.is_comparative, anaphor.is_set_element,
    anaphor.has_set_modifier, anaphor.has_spatial_modifier, anaphor.is_body_part, anaphor.is_building_part, anaphor.is_country_part,
    anaphor.noun_class, anaphor.number, type, number, same_head, same_type, is_part_of, is_kind_of, is_more_general, similarity,
    argument_fit]
files: {lexicon.zip: a462e8e353aa82c8, trees.json.gz: 586c9fe308caff95}
