about: >-
  Nouns for people in a social role or occupation. An open stand-in for the General Inquirer's Role category (Hou et
  al. 2018, f6).
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
words:
  - actor, actress, author, writer, artist, musician, singer, composer, doctor, physician, nurse, patient, teacher
  - student, pupil, professor, scientist, researcher, lawyer, judge, witness, defendant, plaintiff, victim, suspect
  - prisoner, soldier, officer, policeman, driver, passenger, pilot, farmer, worker, employer, employee, owner
  - tenant, landlord, buyer, seller, customer, client, consumer, investor, shareholder, member, leader, chairman
  - president, director, manager, candidate, voter, citizen, resident, guest, host, visitor, player, coach, fan
  - reader, viewer, listener, speaker, participant, volunteer, expert
except:
  - adept, canary, checker, comer, comic, cutter, digger, divine, domestic, drunk, extra, familiar, favorite
  - favourite, feller, filibuster, forward, fuller, gipsy, heavy, hire, lovely, lush, major, metropolitan, monitor
  - noble, ordinary, pitcher, primate, printer, private, pro, prodigal, provincial, regular, rocker, scanner, server
  - sharper, subsidiary, swagger, temporary, territorial, trawler, trencher, tumbler, voluntary
wordnet:
  - hyponyms of worker and leader and professional and creator and communicator and entertainer and contestant and
      capitalist (2) and expert and scientist and consumer and owner, usual senses only, single words only, lower case
      only
