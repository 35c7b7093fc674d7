about: >
  The recipe boosted for a corpus of a few hundred anaphors, or one that repeats itself: smaller trees, and none of
  the inputs by which they could tell one story from another.
extends: boosted
settings:
  learning_rate: 0.08
  anaphor_trees: 200
  anaphor_leaves: 5
  link_trees: 200
  link_leaves: 5
  siblings_trees: 5
  shortlist_leaves: 5
  random_splits: yes
  min_examples: 40
  vector_dimensions: 0
  recall_weight: 1
without:
  - head, governor, word_before, word_after, first_word, last_word, adjective, anaphor.first_word, anaphor.adjective
  - sentence_length, letter_count, conversational_share, document_span, frequency
  - anaphor.conversational_share, anaphor.definite_ratio, anaphor.argument_ratio
