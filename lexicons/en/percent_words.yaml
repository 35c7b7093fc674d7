about: Words that make a number a share of something.
source: Written for rulebridge (MIT).
words:
  - "%"
  - percent, per cent, pct, percentage, percentage point, percentile
