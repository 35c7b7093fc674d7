about: Nouns that need a second thing, as a friend is somebody's and an edge is something's (Hou et al. 2018, f5).
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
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
except:
  - alternate, artist, behind, bookmaker, brewer, buff, cobbler, contradictory, contrary, dairyman, divine
  - dressmaker, dynamic, eastward, eighteenth, eighth, eleventh, ethics, facial, farmer, fifteenth, fiftieth
  - filibuster, first, forester, former, fourteenth, fourth, handkerchief, heaven, heavens, hell, hooks, horizontal
  - hundredth, imperfect, inferior, intimate, jeweller, latter, leftist, limiting, maltster, mania, milliner
  - millionth, monitor, morals, nineteenth, ninth, noble, northward, optic, painter, paradise, passive, perfect
  - photographer, plenty, politics, pop, primate, progressive, qualifying, quick, rag, rancher, royal, sculptor
  - seventeenth, seventh, shepherd, sixteenth, sixth, small, socialist, sounding, southward, spare, tailor, thick
  - thirteenth, thirtieth, thousandth, towel, twelfth, twentieth, utmost, vertical, vessel, wake, westward, why
wordnet:
  - hyponyms of relative and friend and peer and leader and owner and creator and member and follower and opponent (2),
      usual senses only, single words only, lower case only
  - nouns filed under relation and motive, usual senses only, single words only, lower case only
  - hyponyms of part (thing) and part (object) and region and magnitude and consequence and cost and dimension, usual
      senses only, single words only, lower case only
