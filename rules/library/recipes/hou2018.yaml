about: The two-stage model of Hou et al. 2018, section 6. Its settings also give the paper's baselines.
models:
  cascade:
    kind: cascade
    about: Information status by cascaded collective classification (Hou et al. 2018, section 4).
    settings:
      features: p, g, f           # groups of the inputs below
      cascade: yes                # binary classifiers for the rare labels come first
      learner: collective         # or, for each mention alone, svm or tree
      relations: yes
      penalty: 3
      svm_penalty: 10
      stage_penalty: 100
      balance: 0.5
      tree_leaves: 64
      min_count: 3
    inputs:                       # table 6
      p:
        - same_text_before, same_head_before, word_count, determiner, role, head_kind, text
      g:
        - has_repeated_word, is_frequent_name, is_comparative, depends_on_change_verb
      f:
        - in_coherence_gap, is_first_in_sentence, is_first_in_document
        - argument_ratio, is_relational_noun, is_role_noun, semantic_class, is_building_part
        - is_set_element, has_set_modifier, has_spatial_modifier, is_year, has_country_modifier
        - in_if_clause, number, verb_form, is_generic_noun, is_unique_noun, head, has_generic_quantifier
        - contains_mention
  joint:
    kind: joint
    about: Antecedent selection together with the clustering of sibling anaphors (Hou et al. 2018, section 5).
    settings:
      features: salience, prepositions, others, anywhere, near
      learner: loglinear          # or, for each pair alone, svm or bayes
      siblings: yes
      candidates: scope           # d-scope-salience, or a window in sentences
      local_depth: 3, 6, 10       # t and p of section 5.3; held-out documents decide among these
      global_share: 0.05, 0.3
      anaphors: gold
      penalty: 1
      svm_penalty: 100
      min_count: 3
    inputs:
      poesio:                     # table 14, lexical
        - connectivity, is_part_of, is_kind_of, is_more_general
      salience:                   # table 14
        - sentence_distance, opens_recent_sentence, ever_opens_sentence
      prepositions:               # table 12, f5 and f6
        - relative_connectivity, has_top_connectivity
      others:                     # f7, f8 and f10 to f18
        - relative_verb_fit, has_top_verb_fit, is_global_antecedent, relative_span, has_top_span
        - same_head, head_modifies_anaphor, is_coargument, is_parallel, modifies_same_noun, is_hypertheme
      anywhere:                   # f1 and f2, which hold beyond the scope
        - class_relation
      near:                       # f3, f4 and f9, which fade with distance
        - class_relation, is_part_of
      siblings:                   # table 11
        - is_conjoined, is_parallel, same_head, similarity, is_kind_of, is_more_general
rule: |
  rule: two-stage
  about: The cascade finds the bridging anaphors, and the joint model chooses their antecedents together.
  source: Hou et al. 2018, section 6
  models: [cascade, joint]
  anaphor:
    - cascade.is_bridging
  antecedent:
    prefer:
      - highest joint.link
  score: joint.link
