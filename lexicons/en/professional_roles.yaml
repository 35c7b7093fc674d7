about: Posts that somebody holds in an organization.
source: Written for rulebridge (MIT).
words:
  - chairman, chairwoman, chairperson, president, vice president, vice-president, director, manager, executive, chief
  - chief executive, CEO, CFO, COO, CTO, boss, leader, founder, co-founder, cofounder, owner, proprietor, principal
  - dean, rector, provost, chancellor, headmaster, headmistress, superintendent, supervisor, administrator
  - commissioner, governor, mayor, minister, secretary, secretary-general, treasurer, trustee, deputy, assistant
  - aide, adviser, advisor, consultant, coordinator, organizer, organiser
  - spokesman, spokeswoman, spokesperson, representative, delegate, official, officer, employee, staff, staffer
  - personnel, worker, intern, apprentice, foreman, clerk, receptionist, cashier, accountant, auditor, analyst
  - economist, strategist, engineer, technician
  - editor, editor-in-chief, publisher, correspondent, columnist, reporter, producer, presenter, curator, librarian
  - archivist, conductor
  - professor, lecturer, teacher, instructor, tutor, coach, trainer, captain, skipper, goalkeeper, quarterback
  - referee, umpire
  - commander, general, colonel, lieutenant, sergeant, admiral, inspector, attorney, lawyer, counsel, prosecutor
  - judge
  - pastor, priest, vicar, bishop, abbot, rabbi, imam, chaplain, chef, waiter, waitress, bartender, janitor
  - caretaker, porter, guard, warden, nurse, surgeon, pilot, steward, stewardess
