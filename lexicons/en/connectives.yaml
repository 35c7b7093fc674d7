about: Words that open a condition, and words that expand on what was just said.
source: Written for rulebridge (MIT).
groups:
  condition:
    - if, unless, whenever, whether, provided
  expansion:
    - and, or, also, besides, furthermore, moreover, indeed, instead, likewise, similarly, specifically, namely
    - additionally, example, instance, addition, particular, fact
