about: Words that pick members out of a set mentioned before.
source: Written for rulebridge (MIT).
words:
  - one, ones, some, none, many, most, each, several, both, either, neither, other, others, another, few, all, any
  - more, rest, remainder, majority, minority, half, third, quarter, couple, handful, dozen, dozens, hundreds
  - thousands, millions, former, latter
