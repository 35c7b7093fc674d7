about: The days of the week.
source: Written for rulebridge (MIT).
words:
  - Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
