about: Nouns that are mostly bridging anaphors where they stand without an argument.
source: Counted in model-labelled links by lexicons/count_links.py, then read. docs/lexicons.md gives the texts.
words:
  - altar, analyst, answer, architect, area, audience, author, bank, base, bed, body, border, branch, bridge, budget
  - camera, category, ceiling, center, chamber, coalition, coast, code, collection, color, consumer, copy, corner
  - counter, crew, critic, crowd, customer, debate, deficit, destination, door, earning, edge, editor, employer, end
  - entrance, entry, exception, expert, explosion, eye, factor, file, finger, firm, floor, format, funding, gate
  - government, ground, guard, hall, harbor, head, hearing, instruction, interior, interview, investigator, island
  - judge, leader, level, list, lung, manager, manufacturer, member, north, number, objective, officer, official
  - operator, owner, participant, party, passage, passenger, patient, pilot, plaintiff, police, poll, pool, population
  - price, profit, proponent, public, reader, recommendation, reduction, region, regulator, rest, result, revenue
  - road, roof, room, route, row, scene, schedule, screen, sentence, session, side, sidewalk, situation, size, slope
  - staff, statement, strategy, stream, street, student, survivor, table, talk, target, taxpayer, text, theater, theme
  - threat, title, top, track, trip, user, viewer, visitor, vote, voter, wall, warning, window, youth
