about: Offices of a state, region or town, whose holder is "the president" or "the mayor" of it.
source: Written for rulebridge (MIT).
words:
  - president, vice president, vice-president, prime minister, premier, minister, chancellor, head of state
  - head of government, secretary of state, foreign secretary, home secretary, defense secretary, defence secretary
  - treasury secretary, attorney general
  - king, queen, emperor, empress, monarch, sovereign, sultan, emir, shah, tsar, czar, pharaoh, regent, viceroy
  - crown prince, ruler, dictator, first lady
  - governor, governor-general, mayor, mayoress, prefect, senator, congressman, congresswoman, lawmaker, legislator
  - parliamentarian, councillor, councilor, councilman, councilwoman, alderman, sheriff, ambassador, consul, envoy
  - chief justice, opposition leader
