format: 2
kind: boosted
about: Boosted trees find anaphors and rank their candidates, taking into account what nearby anaphors chose.
language: en
data: 'gumbridge/train: 172 documents, 3316 anaphors; labelled/en-train.jsonl: 628 documents, 14299 anaphors; given and
  raw text'
terms: 'GUMBridge v1 (Levine and Zeldes 2025) on GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts vary, and some
  are for non-commercial use only. Model-labelled texts from MASC (Ide et al. 2008; free for any use), TNE (Elazar et
  al. 2022; MIT), LitBank (CC BY 4.0), the English Web Treebank (CC BY-SA 4.0) and State of the Union addresses.'
scores: not cross-validated
versions: {rulebridge: 0.2.0, spacy: 3.8.21, spacy_model: en_core_web_md 3.8.0, lexicons: 13d9a799fc40c6ffb0173f8ae2bcf961d91fb43a,
  rules: e75122016d7e4f9e22944a0ff382c190005cad8c}
seed: 0
counts: 0fb5bc600e5d20ac
settings: {learning_rate: 0.15, anaphor_trees: 80, anaphor_leaves: 31, shortlist_size: 10, shortlist_trees: 20, shortlist_leaves: 15,
  link_trees: 80, link_leaves: 31, siblings_trees: 25, siblings_leaves: 7, relation_trees: 30, relation_leaves: 7, random_splits: 'no',
  min_examples: 20, min_word_count: 20, vector_dimensions: 32, recognition_weight: 0.5, recall_weight: 1.5}
inputs:
  anaphor: [head, first_word, last_word, word_before, word_after, adjective, governor, preposition, role, determiner,
    head_kind, is_name, number, letter_count, is_year, has_adjective, has_numeral, degree, has_noun_premodifier, has_possessor,
    has_pp_modifier, has_clause_modifier, is_postmodified, is_modified, contains_mention, contains_given, is_embedded,
    is_conjunct, has_apposition, verb_form, type, noun_class, argument_ratio, definite_ratio, frequency, is_relational_noun,
    is_unique_noun, is_set_element, has_set_modifier, is_comparative, has_spatial_modifier, has_name_modifier, sentences_since_head,
    is_first_in_sentence, sentence_number, sentence_length, in_fragment, conversational_share, document_span, has_given_chains]
  shortlist: [mention_distance, word_distance, sentence_distance, recent_mentions, sentences_until_next_mention, same_type,
    same_head, similarity, type, role, chain_length, is_conjunct, anaphor.type, anaphor.is_comparative]
  link: [anaphor.first_word, anaphor.adjective, anaphor.determiner, anaphor.role, anaphor.type, anaphor.noun_class, anaphor.argument_ratio,
    anaphor.definite_ratio, anaphor.is_comparative, anaphor.is_set_element, anaphor.has_set_modifier, anaphor.conversational_share,
    anaphor.in_fragment, determiner, head_kind, is_speaker_or_hearer, number, role, preposition, type, noun_class, argument_ratio,
    frequency, is_embedded, contains_mention, is_conjunct, has_numeral, is_first_in_sentence, in_fragment, chain_length,
    head_count, document_span, salience_rank, in_headline, subject_share, is_named_entity, sentence_distance, word_distance,
    mention_distance, recent_mentions, sentences_until_next_mention, same_head, same_compound_head, same_type, same_class,
    same_role, closer_of_type, same_preposition, same_governor, modifies_same_noun, same_clause, is_conjoined, is_parallel,
    class_relation, connectivity, class_connectivity, argument_fit, link_connectivity, link_fit, similarity, is_part_of,
    relative similarity, relative class_connectivity, relative link_fit, relative same_type]
  siblings: [sentence_distance, anaphor.is_comparative, anaphor.determiner, same_type, same_head, is_conjoined]
  relation: [anaphor.first_word, anaphor.adjective, anaphor.determiner, anaphor.head_kind, anaphor.type, anaphor.degree,
    anaphor.is_comparative, anaphor.is_set_element, anaphor.has_set_modifier, anaphor.has_spatial_modifier, anaphor.is_body_part,
    anaphor.is_building_part, anaphor.is_country_part, anaphor.noun_class, anaphor.number, type, number, same_head, same_type,
    is_part_of, is_kind_of, is_more_general, similarity, argument_fit]
files: {lexicon.zip: 2e174044bf1629fc, trees.json.gz: e439fea6c6726bdb}
