about: The days of the week.
source: Written for rulebridge (MIT).
words:
  - Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag
