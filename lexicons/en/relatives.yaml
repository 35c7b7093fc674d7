about: Kin, partners, friends and neighbours, who are always somebody's.
source: Written for rulebridge (MIT).
words:
  - mother, father, parent, mom, mum, mommy, mummy, mama, mamma, dad, daddy, papa, son, daughter, child, brother
  - sister, sibling, twin, half-brother, half-sister
  - grandmother, grandfather, grandparent, grandma, grandpa, granny, grandson, granddaughter, grandchild
  - great-grandmother, great-grandfather, great-grandson, great-granddaughter
  - aunt, auntie, uncle, niece, nephew, cousin, stepmother, stepfather, stepson, stepdaughter, stepchild, stepbrother
  - stepsister, stepparent
  - mother-in-law, father-in-law, son-in-law, daughter-in-law, brother-in-law, sister-in-law, in-law, godmother
  - godfather, godson, goddaughter, godchild, godparent
  - husband, wife, spouse, partner, fiancé, fiancée, fiance, fiancee, bride, groom, bridegroom, widow, widower, ex
  - ex-wife, ex-husband, boyfriend, girlfriend, lover, sweetheart, mistress
  - family, relative, kin, kinsman, kinswoman, ancestor, forefather, descendant, offspring, heir, heiress, guardian
  - friend, buddy, pal, companion, acquaintance, neighbor, neighbour, roommate, flatmate, housemate, classmate
  - schoolmate, playmate, teammate, colleague, coworker, co-worker
