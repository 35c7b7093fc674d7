about: Boosted trees, for a corpus with thousands of anaphors. They are kept small, so that they run fast.
models:
  boosted:
    kind: boosted
    about: Boosted trees find anaphors and rank their candidates, taking into account what nearby anaphors chose.
    settings:
      learning_rate: 0.15
      anaphor_trees: 80
      anaphor_leaves: 31
      shortlist_size: 10          # candidate entities that go on to the full ranking
      shortlist_trees: 20
      shortlist_leaves: 15
      link_trees: 80
      link_leaves: 31
      siblings_trees: 25
      siblings_leaves: 7
      relation_trees: 30
      relation_leaves: 7
      random_splits: no           # with yes, a small corpus is overfitted less, but more trees are needed
      min_examples: 20            # in a leaf
      min_word_count: 20          # a rarer word is not learned by itself
      vector_dimensions: 32
      recognition_weight: 0.5     # what finding an anaphor is worth beside resolving it, for the thresholds
      recall_weight: 1.5          # above 1, because a single annotator misses many anaphors
    inputs:
      anaphor:
        - head, first_word, last_word, word_before, word_after, adjective, governor, preposition, role
        - determiner, head_kind, is_name, number, letter_count, is_year, has_adjective, has_numeral, degree
        - has_noun_premodifier, has_possessor, has_pp_modifier, has_clause_modifier, is_postmodified, is_modified
        - contains_mention, contains_given, is_embedded, is_conjunct, has_apposition, verb_form
        - type, noun_class, argument_ratio, definite_ratio, frequency, is_relational_noun, is_unique_noun
        - is_set_element, has_set_modifier, is_comparative, has_spatial_modifier, has_name_modifier
        - sentences_since_head, is_first_in_sentence, sentence_number, sentence_length, in_fragment
        - conversational_share, document_span, has_given_chains
      shortlist:
        - mention_distance, word_distance, sentence_distance, recent_mentions, sentences_until_next_mention
        - same_type, same_head, similarity, type, role, chain_length, is_conjunct, anaphor.type, anaphor.is_comparative
      link:
        - anaphor.first_word, anaphor.adjective, anaphor.determiner, anaphor.role, anaphor.type, anaphor.noun_class
        - anaphor.argument_ratio, anaphor.definite_ratio, anaphor.is_comparative, anaphor.is_set_element
        - anaphor.has_set_modifier, anaphor.conversational_share, anaphor.in_fragment
        - determiner, head_kind, is_speaker_or_hearer, number, role, preposition, type, noun_class, argument_ratio
        - frequency, is_embedded, contains_mention, is_conjunct, has_numeral, is_first_in_sentence, in_fragment
        - chain_length, head_count, document_span, salience_rank, in_headline, subject_share, is_named_entity
        - sentence_distance, word_distance, mention_distance, recent_mentions, sentences_until_next_mention
        - same_head, same_compound_head, same_type, same_class, same_role, closer_of_type, same_preposition
        - same_governor, modifies_same_noun, same_clause, is_conjoined, is_parallel, class_relation
        - connectivity, class_connectivity, argument_fit, link_connectivity, link_fit, similarity, is_part_of
        - relative similarity, relative class_connectivity, relative link_fit, relative same_type
      siblings:
        - sentence_distance, anaphor.is_comparative, anaphor.determiner, same_type, same_head, is_conjoined
      relation:
        - anaphor.first_word, anaphor.adjective, anaphor.determiner, anaphor.head_kind, anaphor.type, anaphor.degree
        - anaphor.is_comparative, anaphor.is_set_element, anaphor.has_set_modifier, anaphor.has_spatial_modifier
        - anaphor.is_body_part, anaphor.is_building_part, anaphor.is_country_part, anaphor.noun_class, anaphor.number
        - type, number, same_head, same_type, is_part_of, is_kind_of, is_more_general, similarity, argument_fit
rule: |
  rule: boosted
  about: Boosted trees find the anaphor and rank its candidates.
  models: [boosted]
  define: plausible-link
  parameters:
    min_anaphor: 0.3
    min_score: 0.1
  anaphor:
    - boosted.anaphor >= $min_anaphor
  antecedent:
    where:
      - is_plausible
    prefer:
      - highest boosted.link
      - not is_pronoun
    require:
      - boosted.score >= $min_score
  score: boosted.score
  relation: boosted.relation
