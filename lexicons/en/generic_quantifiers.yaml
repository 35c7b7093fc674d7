about: Quantifiers that suggest a generic phrase (Hou et al. 2018, f18).
source: Written for rulebridge (MIT). They are the six of Hou et al. (2018).
words:
  - all, no, neither, every, any, most
