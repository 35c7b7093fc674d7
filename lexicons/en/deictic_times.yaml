about: Words that place a time from the moment of speaking.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - last, next, this, today, tonight, tomorrow, yesterday
