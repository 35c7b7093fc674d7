about: Everyday scenes. Each group names some kinds of thing, and lists who and what belongs to them.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
groups:
  election, vote, referendum, poll, ballot, primary, plebiscite:
    - turnout, voter, candidate, result, winner, loser, campaign, majority, count, recount, polling, poll, outcome
    - runoff, ballot, vote, seat, constituency, electorate, margin, incumbent, challenger, nominee, round, race
  campaign:
    - candidate, voter, supporter, slogan, volunteer, donor, ad, message, rally
  game, match, final, semifinal, derby, playoff:
    - winner, loser, player, referee, umpire, score, goal, minute, half, halftime, inning, innings, quarter, set
    - period, opponent, spectator, fan, crowd, stadium, rule, result, victory, win, lead, penalty, ball, field, pitch
    - kickoff, whistle, overtime, toss, attendance, goalkeeper, point, level, board
  tournament, championship, cup, race, competition, contest, olympics, league, marathon:
    - winner, loser, player, round, final, semifinal, quarterfinal, medal, title, champion, trophy, opponent
    - spectator, rule, result, prize, victory, finish, finalist, competitor, contestant, participant, runner, judge
    - entry, host, organizer, season, stage, group, venue, track, match, team
  trial, case, lawsuit, suit, hearing, court, tribunal, appeal, prosecution, indictment:
    - judge, jury, juror, defendant, plaintiff, prosecutor, prosecution, defense, defence, verdict, witness, sentence
    - ruling, evidence, appeal, lawyer, attorney, testimony, petitioner, respondent, appellant, counsel, charge
    - accused, courtroom, judgment, decision, opinion, record, complaint, motion, proceeding, settlement, justice
    - bench
  talk, negotiation, dispute, meeting, conference, summit, debate, convention, session, workshop, seminar, forum:
    - participant, delegate, agenda, round, offer, agreement, compromise, outcome, organizer, speaker, chair, attendee
    - audience, host, topic, moderator, venue, negotiator, side, discussion, panel, program
  lecture, speech, presentation, sermon, interview:
    - audience, speaker, listener, topic, slide, question, interviewer, transcript, theme, message
  industry, sector:
    - employer, union, worker, employee, firm, wage, competition, consumer, market
  market, economy:
    - price, demand, supply, consumer, buyer, seller, investor, competition, competitor, growth, inflation, trader
    - recession
  stock, share, bond:
    - price, investor, dividend, yield, market, holder
  protest, demonstration, rally, march, strike, riot, parade:
    - protester, demonstrator, organizer, banner, crowd, participant, marcher, striker, slogan, route, demand, rioter
  sale, purchase, takeover, acquisition, deal, auction, merger, transaction:
    - price, buyer, seller, contract, cost, bid, bidder, term, proceeds, profit, offer
  attack, robbery, murder, crime, shooting, theft, bombing, assault, killing, burglary, kidnapping, raid, massacre:
    - victim, attacker, suspect, perpetrator, motive, weapon, witness, investigation, investigator, killer, thief
    - scene, gunman, shooter, bomber, target, survivor, body, casualty, toll, injured, wounded, dead, blast, hostage
    - ransom, damage
  accident, crash, earthquake, quake, explosion, blast, flood, storm, disaster, hurricane, collision, tsunami, incident, eruption:
    - victim, survivor, cause, damage, wreckage, rescuer, epicenter, epicentre, aftershock, casualty, toll, scene
    - site, debris, rubble, injured, dead, injury, witness, investigation, investigator, aftermath, rescue, wind
  fire, blaze:
    - flame, smoke, firefighter, ash, heat, cause, damage, victim, ember
  investigation, inquiry, probe, audit:
    - investigator, suspect, evidence, finding, result, report, witness
  war, battle, conflict, invasion, fight, fighting:
    - enemy, front, soldier, troop, casualty, ceasefire, battlefield, side, winner, victory, defeat, veteran, civilian
    - fighting, outcome, ally, victim
  army, military, navy, regiment:
    - soldier, troop, officer, general, commander, unit, rank, recruit
  police:
    - officer, spokesman, spokesperson, chief, detective, station
  law, bill, act, statute, legislation, regulation, constitution, treaty, resolution, amendment, ordinance:
    - provision, text, clause, section, article, sponsor, draft, wording, passage, requirement, penalty, exception
    - signatory, vote, amendment, preamble, language
  contract, agreement, lease, license, loan, mortgage:
    - term, party, clause, condition, provision, signature, interest, payment, lender, borrower, duration
  parliament, congress, senate, legislature, council, committee, assembly:
    - member, speaker, session, seat, majority, minority, chamber, floor, vote, chair, chairman, lawmaker, opposition
  project, program, programme, plan, scheme, initiative, proposal:
    - cost, budget, goal, aim, objective, funding, participant, phase, stage, deadline, schedule, detail
    - implementation, scope, partner, benefit, sponsor, critic, supporter
  problem, puzzle, riddle, equation, issue:
    - solution, answer, cause
  question, request, query:
    - answer, response, reply
  book, novel, memoir, biography, cookbook, textbook, story, tale, poem, essay, comic, manuscript:
    - author, writer, reader, title, chapter, page, plot, ending, cover, character, narrator, publisher, hero, heroine
    - protagonist, preface, introduction, text, edition, translation, illustration, theme, setting, sequel, passage
    - line, style, beginning, end, index, villain
  report, article, paper, review, document, post, thesis, chapter:
    - author, writer, reader, title, page, headline, section, paragraph, conclusion, introduction, text, finding
    - abstract, reference, figure, table, appendix, recommendation, summary, comment, content, topic
  newspaper, magazine, journal:
    - editor, reader, article, headline, issue, page, cover, subscriber, reporter, column, publisher, circulation
  film, movie, play, show, opera, musical, series, documentary, drama, comedy, episode, video:
    - director, actor, actress, cast, plot, scene, script, audience, ending, soundtrack, premiere, ticket, episode
    - character, viewer, producer, star, role, trailer, sequel, season, title, story, music, screenplay, dialogue
    - finale, host, set, production, rating, crew, review, critic, footage, act, stage, costume
  concert, festival, performance, gig, theater, theatre, cinema, circus:
    - audience, stage, band, singer, ticket, music, organizer, encore, crowd, venue, performer, curtain, seat, row
    - screen, applause, orchestra, conductor
  song, album, symphony, tune, hymn:
    - lyric, chorus, melody, singer, verse, track, title, single, composer, beat, rhythm, cover, producer, word, note
  band, orchestra, choir:
    - singer, drummer, guitarist, bassist, conductor, member, musician, album, fan
  painting, picture, photo, photograph, portrait, drawing, image, sculpture, statue, map:
    - artist, painter, photographer, frame, background, foreground, color, colour, canvas, subject, caption, viewer
    - figure, composition, detail, sculptor, center, corner, left, right
  museum, gallery, exhibition, exhibit, zoo:
    - visitor, collection, curator, exhibit, admission, entrance, ticket, display, guide, director
  library:
    - book, librarian, shelf, collection, catalog, reader
  study, experiment, survey, research, analysis, test, questionnaire, evaluation:
    - result, finding, participant, method, methodology, sample, author, researcher, respondent, conclusion, subject
    - data, datum, hypothesis, procedure, design, limitation, response, score, question, item, outcome, aim, goal
    - purpose, variable, condition, task, stimulus, implication
  disease, illness, infection, cancer, virus, epidemic, pandemic, outbreak, disorder, flu:
    - symptom, patient, treatment, cure, diagnosis, vaccine, cause, case, spread, risk, victim, therapy, pain
  drug, medication, medicine, vaccine, treatment, therapy, surgery, operation:
    - dose, patient, effect, surgeon, risk, recovery
  restaurant, cafe, café, bar, pub, diner, tavern, cafeteria:
    - waiter, waitress, menu, food, chef, cook, bill, service, table, owner, bartender, guest, kitchen, counter
    - customer, staff, price, atmosphere, server, door, manager, drink, portion
  meal, dinner, lunch, breakfast, supper, feast:
    - table, food, dessert, dish, plate, guest, course, wine, cook, leftover
  hotel, inn, hostel, motel, resort:
    - room, lobby, reception, receptionist, guest, staff, breakfast, pool, bed, manager, owner, service, rate
    - restaurant, bar, elevator, desk, view
  shop, store, supermarket, mall, bakery, pharmacy:
    - cashier, customer, owner, shelf, counter, checkout, clerk, aisle, staff, window, door, price, manager, shopper
    - register, employee, entrance
  school, university, college, academy:
    - teacher, student, pupil, principal, classroom, exam, professor, campus, curriculum, lesson, faculty, dean, class
    - tuition, library, graduate, staff, department, playground, course, semester, gym, administration
  class, course, lesson:
    - teacher, student, instructor, professor, exam, textbook, syllabus, homework, assignment, grade, lecture
    - semester, test
  exam, quiz:
    - question, answer, grade, score, result
  hospital, clinic:
    - doctor, nurse, patient, surgeon, ward, staff, bed, physician
  prison, jail:
    - guard, inmate, prisoner, cell, warden, gate, yard
  church, cathedral, chapel, temple, mosque, abbey, monastery:
    - priest, altar, congregation, bell, nave, spire, pew, organ, tower, pastor, service, choir, pulpit, dome, monk
    - aisle, worshipper, minister, interior, facade
  wedding, party, funeral, ceremony, celebration, reception, event:
    - guest, bride, groom, host, cake, music, invitation, speech, organizer, venue, coffin, mourner, attendee, crowd
  award, prize:
    - winner, jury, nominee, ceremony, recipient, category, nomination
  job, position:
    - salary, pay, boss, employer, applicant, interview, hour, wage, application, candidate
  factory, plant, mill, mine:
    - worker, machine, manager, owner, production, miner, equipment
  farm, ranch:
    - farmer, field, barn, crop, harvest, cattle, animal
  trip, journey, tour, voyage, vacation, hike, expedition, ride, cruise:
    - destination, route, guide, ticket, departure, arrival, return, itinerary, traveler, luggage, fare
  car, bus, taxi, cab, truck, van, vehicle, carriage, wagon:
    - driver, passenger, engine, seat, wheel, door, tyre, tire, brake, window, trunk, windshield, battery, key, owner
    - fare, back, horn, occupant, tank
  train, tram, subway, railway, railroad:
    - driver, conductor, passenger, carriage, seat, compartment, ticket, platform, station, track, fare, line
    - locomotive
  station:
    - platform, train, track, entrance
  airport:
    - terminal, runway, gate, flight, passenger, security
  plane, flight, aircraft, airplane, jet, helicopter:
    - pilot, crew, passenger, cabin, cockpit, wing, engine, landing, seat, takeoff, captain, attendant, wreckage
    - runway, aisle
  ship, boat, ferry, vessel, yacht, submarine:
    - captain, crew, deck, sailor, passenger, cabin, hull, mast, cargo, sail, mate, oar, anchor, helm, bow, stern
    - rail
  rocket, spacecraft, mission, satellite, shuttle:
    - launch, crew, astronaut, orbit, payload, landing
  city, town, village, neighborhood, neighbourhood, borough:
    - mayor, resident, inhabitant, local, street, centre, center, downtown, suburb, outskirts, council, square
    - population, citizen, community, district, neighborhood, harbor, airport, station, market, park, church, skyline
    - villager, economy, history, climate, visitor, road, police, school
  island, coast:
    - beach, shore, coast, islander, inhabitant, population, harbor, port, interior, mainland, resident, cliff
  sea, ocean, lake, river, pond, stream, creek, bay, pool:
    - water, shore, bank, wave, surface, bottom, current, tide, beach, bridge, mouth, bed, depth, edge, fish, flow
  beach:
    - sand, water, wave, sea, shore, tide, lifeguard
  mountain, hill, volcano:
    - summit, top, peak, slope, foot, base, view, valley, trail, crater, ridge, side, climb
  forest, wood, park, garden, jungle:
    - tree, path, trail, grass, flower, gate, bench, lawn, entrance, ground, clearing, ranger, visitor, plant
    - gardener, bush
  road, street, highway, avenue:
    - traffic, sidewalk, pavement, corner, lane, curb, intersection, side, end
  team, club, squad:
    - coach, player, captain, fan, manager, goalkeeper, member, season, roster, stadium, supporter, defense, leader
  house, flat, apartment, home, cottage, cabin, mansion, villa:
    - rent, landlord, landlady, tenant, owner, neighbour, neighbor, garden, yard, backyard, porch, driveway, garage
    - kitchen, bedroom, bathroom, door, stair, furniture, gate, lawn, hall, basement, attic, mortgage
  room, bedroom, office, hall, parlor, classroom, chamber:
    - door, window, wall, floor, ceiling, table, bed, desk, chair, corner, light, lamp, furniture, carpet, curtain
    - fireplace, sofa, couch, closet, doorway, shelf, mirror
  kitchen:
    - stove, sink, oven, fridge, refrigerator, counter, table, cupboard, floor, door
  castle, palace, fort, fortress, building, tower:
    - wall, gate, tower, entrance, courtyard, architect, facade, interior, ground, construction, design, ruin, top
  door, gate:
    - key, lock, handle, knob, hinge, threshold, bell, latch, frame
  family, couple, marriage:
    - father, mother, parent, child, son, daughter, husband, wife, kid, baby, brother, sister, member
  phone, laptop, computer, camera, tablet, device, smartphone, tv, television:
    - battery, screen, keyboard, charger, display, lens, software, button, user, memory, processor, mouse, cable
    - setting, speaker, remote
  software, app, application, website, site, platform, browser, blog:
    - user, developer, interface, page, link, menu, feature, version, code, homepage, content, update, button, visitor
    - setting, server, account, password
  machine, engine, system:
    - operator, component, part, switch, output, input, user
  product, brand:
    - price, quality, manufacturer, customer, consumer, label, packaging, design, cost
  letter, email, parcel, package, message, note, postcard:
    - sender, recipient, envelope, address, attachment, signature, stamp, reply, content, writer, handwriting, answer
    - subject
  bottle, jar, box, pot, pan, bag, container, bowl, cup, glass:
    - lid, cap, label, bottom, content, handle, cork, rim, side, top, inside, edge
  cake, pie, bread, pizza, cookie, cupcake, soup, recipe, dish, sauce, salad:
    - dough, batter, crust, filling, icing, frosting, topping, recipe, ingredient, mixture, flavor, taste, texture
    - slice, oven
  plant, tree, flower, bush, seedling:
    - leaf, root, stem, branch, seed, soil, trunk, bark, petal, fruit, bud, shade, pot
  dog, cat, horse, pet:
    - owner, leash, collar, tail, fur, paw, saddle, rider, rein, breed, vet
  gun, rifle, pistol:
    - trigger, bullet, barrel, shot, ammunition
  language, dialect:
    - speaker, grammar, vocabulary, word, alphabet, pronunciation
  word, term, phrase, sentence, name:
    - meaning, spelling, definition, pronunciation, origin, letter
  graph, chart, diagram, figure, table:
    - axis, line, curve, column, row, arrow, bar, label, legend, slope, cell
  religion, faith:
    - believer, follower, god, doctrine, priest, ritual
  tax:
    - rate, taxpayer, revenue, deduction
  budget:
    - deficit, spending, revenue, surplus, cut
  process, procedure, method:
    - step, stage, result, phase, outcome
