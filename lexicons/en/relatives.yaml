about: Kin, partners, friends and neighbours, who are always somebody's.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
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
except:
  - adopter, affine, antecedent, antediluvian, babe, baby, benedick, benedict, bigamist, cherub, cognate, cuckold
  - dada, eldest, filicide, foundling, homemaker, honeymooner, housewife, illegitimate, infant, marchioness, matron
  - mayoress, mompreneur, monogamist, monogynist, neonate, newborn, newlywed, nurseling, nursling, papoose, pappoose
  - polyandrist, polygamist, polygynist, pop, preemie, premie, primipara, puerpera, quad, quadripara, quintipara
  - sheika, sheikha, signora, suckling, ux., uxoricide, vicereine, viscountess, whoreson, wittol
wordnet:
  - hyponyms of relative, usual senses only, lower case only
