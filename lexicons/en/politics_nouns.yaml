about: Political bodies and events that belong to one state.
source: Written for rulebridge (MIT).
words:
  - government, administration, cabinet, regime, coalition, opposition, parliament, congress, senate, legislature
  - assembly, ministry, presidency, monarchy, junta, constitution, judiciary, supreme court, constitutional court
  - central bank, authorities
  - election, referendum, plebiscite, ballot, electorate, voter, turnout, ruling party, legislation, coup
  - army, military, navy, air force, armed forces, security forces, police, embassy, population, economy
