about: Words that stand in for a noun just used, and pick other members of its kind.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - andere, anderer, anderen, anderes, ander, übrige, übrigen, Rest, erstere, letztere, ersterer, letzterer, weitere
