about: Personal, possessive and reflexive pronouns. A group's name lists what its pronouns can stand for.
source: Written for rulebridge (MIT).
groups:
  speaker: [I, me, my, mine, myself]
  speakers: [we, us, our, ours, ourselves, "'s"]
  hearer: [you, your, yours, yourself, yourselves, thou, thee, thy]
  masculine: [he, him, his, himself]
  feminine: [she, her, hers, herself]
  neuter: [it, its, itself]
  plural: [they, them, their, theirs, themselves, "'em"]
