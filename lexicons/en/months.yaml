about: The months.
source: Written for rulebridge (MIT).
words:
  - January, February, March, April, May, June, July, August, September, October, November, December
  - Jan., Feb., Mar., Apr., Jun., Jul., Aug., Sep., Sept., Oct., Nov., Dec.
