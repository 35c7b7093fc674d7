about: Words that stand in for a noun just used, and pick other members of its kind.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - one, other, others, another, rest, former, latter, remainder
