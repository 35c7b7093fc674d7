about: Wholes and their parts. Each group is named after a whole.
source: Written for rulebridge (MIT).
groups:
  auto: [Rad, Tür, Motor]
