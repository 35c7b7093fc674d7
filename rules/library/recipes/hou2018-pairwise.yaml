about: The baseline of Hou et al. 2018, section 6.2.1, in which one classifier of pairs finds anaphor and antecedent.
anaphor:
  - not contains_mention
  - not is_comparative
  - not is_pronoun
  - not is_name
models:
  pairwise:
    kind: joint
    about: An SVM over pairs, with the features of both stages (Hou et al. 2018, section 6.2.1).
    settings:
      features: anaphor, link, near
      learner: svm
      siblings: no
      candidates: 2
      anaphors: all               # every mention that passes the filter above
      svm_penalty: 100
      min_count: 3
    inputs:
      anaphor:                    # table 6, without what the filter settles
        - anaphor.same_text_before, anaphor.same_head_before, anaphor.word_count, anaphor.determiner, anaphor.role
        - anaphor.head_kind, anaphor.text, anaphor.has_repeated_word, anaphor.depends_on_change_verb
        - anaphor.in_coherence_gap, anaphor.is_first_in_sentence, anaphor.argument_ratio, anaphor.is_relational_noun
        - anaphor.is_role_noun, anaphor.semantic_class, anaphor.is_building_part, anaphor.is_set_element
        - anaphor.has_set_modifier, anaphor.has_spatial_modifier, anaphor.is_year, anaphor.has_country_modifier
        - anaphor.in_if_clause, anaphor.number, anaphor.verb_form, anaphor.is_generic_noun, anaphor.is_unique_noun
        - anaphor.head, anaphor.has_generic_quantifier
      link:                       # table 12, and the salience of table 14
        - sentence_distance, opens_recent_sentence, ever_opens_sentence, class_relation
        - relative_connectivity, has_top_connectivity, relative_verb_fit, has_top_verb_fit
        - is_global_antecedent, relative_span, has_top_span
        - same_head, head_modifies_anaphor, is_coargument, is_parallel, modifies_same_noun, is_hypertheme
      near:
        - class_relation, is_part_of
rule: |
  rule: pairwise
  about: A simple noun phrase takes its likeliest candidate, if the classifier accepts the pair.
  source: Hou et al. 2018, section 6.2.1
  models: [pairwise]
  parameters:
    min_link: 0.5
    max_distance: 2
  anaphor:
    - not contains_mention
    - not is_comparative
    - not is_pronoun
    - not is_name
  antecedent:
    where:
      - sentence_distance <= $max_distance
      - pairwise.link >= $min_link
    prefer:
      - highest pairwise.link
  score: pairwise.link
