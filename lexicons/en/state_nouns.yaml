about: What every state has; named alone, it is that of the country at hand.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - government, parliament, congress, senate, cabinet, administration, opposition, authority, ministry, judiciary
  - army, military, navy, air force, armed forces, police, supreme court, central bank, embassy, treasury
  - constitution, economy, population, citizen, voter, electorate, taxpayer, monarchy, regime, legislature, president
  - prime minister, premier, chancellor, minister, king, queen, head of state, currency, capital, border, governor
  - mayor, official, resident, inhabitant, local, public, climate, flag, emperor, throne, ambassador, census, visitor
  - tourist, airport
