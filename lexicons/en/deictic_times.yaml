about: Words that place a time from the moment of speaking.
source: Written for rulebridge (MIT).
words:
  - last, next, this, today, tonight, tomorrow, yesterday
