about: Nouns whose missing argument is mostly an event that a clause describes.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - reason, cause, result, consequence, outcome, effect, purpose, aim, motive, trigger, explanation, upshot, aftermath
