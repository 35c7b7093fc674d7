about: >-
  Nouns for people in a social role or occupation. An open stand-in for the General Inquirer's Role category (Hou et
  al. 2018, f6).
source: Written for rulebridge (MIT).
words:
  - actor, actress, author, writer, artist, musician, singer, composer, doctor, physician, nurse, patient, teacher
  - student, pupil, professor, scientist, researcher, lawyer, judge, witness, defendant, plaintiff, victim, suspect
  - prisoner, soldier, officer, policeman, driver, passenger, pilot, farmer, worker, employer, employee, owner
  - tenant, landlord, buyer, seller, customer, client, consumer, investor, shareholder, member, leader, chairman
  - president, director, manager, candidate, voter, citizen, resident, guest, host, visitor, player, coach, fan
  - reader, viewer, listener, speaker, participant, volunteer, expert
