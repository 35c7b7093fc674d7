about: Adapters and small networks for a pretrained encoder. For German, --set encoder=FacebookAI/xlm-roberta-base.
models:
  neural:
    kind: neural
    like: boosted                 # for the trees that find anaphors, hear siblings and label relations
    about: Networks over a pretrained encoder find anaphors and rank their candidates; then siblings have their say.
    settings:
      encoder: FacebookAI/roberta-base    # a name on Hugging Face, or a folder
      layers: 9                   # how many of its layers run
      lowest_layer: 5             # the states from here up are compared
      pretraining_corpus: none    # gold links to learn from first, in any language that the encoder knows
      pretraining_epochs: 3
      pretraining_rate: 0.002
      network_rate: 0.002
      anaphor_size: 96
      anaphor_epochs: 3
      link_size: 96
      link_epochs: 4
      adapter_rank: 8             # 0 for no adapters
      adapter_rate: 0.001
      adapter_epochs: 1
      phrase_corpus: none         # TNE's JSON lines, for the adapters to learn from before all else
      adapters_share: 0.4         # in ranking
      trees_share: 0.3            # in finding anaphors
      link_trees:                 # the networks rank instead
      link_leaves:
    inputs:
      link:
      mention:                    # the anaphor, for both networks
        - first_word, preposition, own_preposition, determiner, head_kind, pronoun_kind, is_name, number, word_count
        - is_year, is_compound, role, has_noun_premodifier, has_adjective, has_numeral, degree, has_possessor
        - has_pp_modifier, has_clause_modifier, is_postmodified, is_modified, contains_mention, is_embedded
        - is_coordination, is_conjunct, has_apposition, type, semantic_class, argument_ratio, definite_ratio, frequency
        - is_relational_noun, is_role_noun, is_building_part, is_body_part, is_country_part, is_politics_noun
        - is_percentage, is_set_element, has_set_modifier, is_comparative, has_spatial_modifier, has_country_modifier
        - has_name_modifier
        - has_generic_quantifier, is_generic_noun, is_unique_noun, same_text_before, same_head_before
        - sentences_since_head, has_repeated_word, contains_given, sentence_number, in_fragment, chain_length
        - has_given_chains
      candidate:
        - determiner, head_kind, pronoun_kind, is_speaker_or_hearer, number, word_count, role, depth, type
        - is_country, argument_ratio, is_embedded, contains_mention, is_coordination, is_conjunct, has_numeral, degree
        - is_comparative, has_spatial_modifier, is_first_in_sentence, in_fragment, sentence_number, chain_length
        - mentions_so_far, head_count, document_span, salience_rank, in_headline, subject_share, is_named_entity
      pair:
        - sentence_distance, word_distance, mention_distance, sentences_since_introduced, recent_mentions
        - sentences_until_next_mention, same_head, same_compound_head, same_type, same_class, same_number, same_role
        - same_governor, same_adjective, head_modifies_anaphor, head_modifies_candidate, modifies_same_noun
        - modifies_anaphors_entity, same_clause, is_coargument, is_conjoined, is_parallel, is_hypertheme
        - class_relation, relative_span, connectivity, relative_connectivity, class_connectivity, argument_fit
        - link_connectivity, link_fit, verb_fit, similarity, is_part_of, is_kind_of, is_more_general
rule: |
  rule: neural
  about: The neural model finds the anaphor and ranks its candidates.
  models: [neural]
  define: plausible-link
  parameters:
    min_anaphor: 0.3
    min_score: 0.1
  anaphor:
    - neural.anaphor >= $min_anaphor
  antecedent:
    where:
      - is_plausible
    prefer:
      - highest neural.link
      - any of: [not is_pronoun, not has_given_chains]     # a found chain may join a pronoun to the wrong noun
      - highest neural.direct
    require:
      - neural.score >= $min_score
  score: neural.score
  relation: neural.relation
