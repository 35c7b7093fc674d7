about: The months.
source: Written for rulebridge (MIT).
words:
  - Januar, Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
