about: Nouns that need a second thing, as a friend is somebody's and an edge is something's (Hou et al. 2018, f5).
source: Written for rulebridge (MIT).
words:
  - part, piece, portion, section, segment, component, element, member, rest, remainder, majority, minority, top
  - bottom, side, edge, end, middle, center, centre, front, back, rear, surface, corner, tip, base, inside, outside
  - interior, exterior, beginning, start, ending
  - cause, effect, reason, result, consequence, outcome, purpose, goal, aim, target, source, origin, solution, answer
  - response, reaction, reply, explanation, evidence, proof, impact, benefit, advantage, disadvantage, risk
  - alternative, exception, difference
  - price, cost, value, size, length, width, height, depth, weight, age, shape, color, colour, name, title, number
  - amount, rate, level, quality, speed, temperature, duration, location, content, topic, subject, theme, meaning
  - detail, feature, aspect, version
  - author, owner, leader, head, chief, winner, loser, victim, resident, inhabitant, citizen, customer, client, user
  - participant, opponent, rival, enemy, ally, supporter, successor, predecessor, employer, employee, friend
  - neighbor, neighbour, colleague, partner, mother, father, parent, son, daughter, brother, sister, husband, wife
