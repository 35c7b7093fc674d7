about: One coarse class for each common noun, by its usual sense.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
groups:
  person:
    - abbot, accountant, acquaintance, actor, actress, administrator, admiral, adviser, advisor, agent, aide
    - alderman, ambassador, analyst, ancestor, apprentice, archivist, artist, assistant, attorney, auditor, aunt
    - auntie, author, bartender, bishop, boss, boyfriend, bride, bridegroom, brother, brother-in-law, buddy, buyer
    - candidate, captain, caretaker, cashier, celebrity, CEO, CFO, chairman, chairperson, chairwoman, chancellor
    - chaplain, chef, chief, child, children, citizen, classmate, clerk, client, co-founder, co-worker, coach
    - cofounder, colleague, colonel, columnist, commander, commissioner, companion, composer, conductor, congressman
    - congresswoman, consul, consultant, consumer, COO, coordinator, correspondent, councillor, councilman, councilor
    - councilwoman, counsel, cousin, coworker, CTO, curator, customer, czar, dad, daddy, daughter, daughter-in-law
    - dead, dean, defendant, delegate, deputy, descendant, dictator, director, doctor, driver, economist, editor
    - editor-in-chief, elderly, emir, emperor, employee, employer, empress, enemy, engineer, envoy, ex, ex-husband
    - ex-wife, executive, expert, family, fan, farmer, father, father-in-law, female, fiance, fiancee, fiancé
    - fiancée, flatmate, folk, forefather, foreman, founder, friend, ghost, girlfriend, goalkeeper, godchild
    - goddaughter, godfather, godmother, godparent, godson, governor, governor-general, grandchild, granddaughter
    - grandfather, grandma, grandmother, grandpa, grandparent, grandson, granny, great-granddaughter
    - great-grandfather, great-grandmother, great-grandson, groom, guard, guardian, guest, guy, half-brother
    - half-sister, headmaster, headmistress, heir, heiress, host, housemate, human, husband, imam, in-law, inspector
    - instructor, intern, investor, janitor, judge, king, kinsman, kinswoman, landlord, lawmaker, lawyer, leader
    - leaders, lecturer, legislator, librarian, lieutenant, listener, lover, male, mama, mamma, man, manager, mayor
    - mayoress, member, men, minister, mistress, mom, mommy, monarch, mother, mother-in-law, mum, mummy, musician
    - neighbor, neighbour, nephew, niece, nurse, officer, official, offspring, organiser, organizer, owner, pal, papa
    - parent, parliamentarian, participant, partner, passenger, pastor, patient, people, person, pharaoh, physician
    - pilot, plaintiff, player, playmate, policeman, poor, porter, prefect, premier, presenter, president, priest
    - principal, prisoner, producer, professor, proprietor, prosecutor, provost, publisher, pupil, quarterback, queen
    - rabbi, reader, receptionist, rector, referee, regent, relative, reporter, representative, researcher, resident
    - roommate, ruler, schoolmate, scientist, secretary, secretary-general, seller, senator, sergeant, shah
    - shareholder, sheriff, shooter, sibling, sick, singer, sister, sister-in-law, skipper, soldier, son, son-in-law
    - sovereign, speaker, spokesman, spokesperson, spokeswoman, spouse, staffer, stepbrother, stepchild, stepdaughter
    - stepfather, stepmother, stepparent, stepsister, stepson, steward, stewardess, strategist, student, sultan
    - superintendent, supervisor, surgeon, suspect, sweetheart, teacher, teammate, technician, tenant, trainer
    - treasurer, trustee, tsar, tutor, twin, umpire, uncle, vicar, vice-president, viceroy, victim, viewer, visitor
    - volunteer, voter, waiter, waitress, warden, widow, widower, wife, witness, woman, women, worker, wounded, writer
  organization:
    - administration, airline, authority, bank, cabinet, choir, class, club, company, congress, corporation
    - foundation, government, institute, institution, leadership, management, media, ministry, navy, network
    - opposition, orchestra, party, population, press, public, school, senate, team, university
  place:
    - abbey, airspace, apartment, area, arena, asylum, attic, auditorium, bakery, barn, barracks, basement, basilica
    - bathroom, bedroom, border, borderland, bridge, building, bungalow, cabin, cafe, café, camp, canton, capital
    - castle, cathedral, cellar, chalet, chamber, chapel, church, cinema, citadel, city, classroom, clinic, coast
    - coastline, condo, condominium, convent, cottage, country, countryside, county, courthouse, district, dorm
    - dormitory, dwelling, earth, east, edifice, embassy, enclave, estate, exclave, facility, factory, farm
    - farmhouse, field, forest, fort, fortress, frontier, gallery, garage, garden, governorate, grave, greenhouse
    - ground, gym, gymnasium, hall, hangar, headquarters, heartland, high-rise, highland, highlands, hinterland, home
    - hospital, hostel, hotel, house, hut, inn, interior, island, jail, kingdom, kitchen, laboratory, land, library
    - lighthouse, lodge, lowland, lowlands, mainland, mall, manor, mansion, market, mill, monastery, moor, mosque
    - motel, municipality, museum, nation, north, north-east, north-west, northeast, northwest, oblast, office
    - orchard, outback, palace, parish, path, pavilion, penthouse, place, planet, platform, pool, porch, prefecture
    - premises, prison, property, province, pub, railway, region, residence, restaurant, room, runway, schoolhouse
    - seaboard, settlement, shack, shed, shop, shore, shrine, sky, skyscraper, south, south-east, south-west
    - southeast, southwest, square, stable, stadium, stage, station, store, studio, suite, supermarket, synagogue
    - tavern, temple, tenement, terminal, territory, theater, theatre, tower, townhouse, track, trail, universe
    - veranda, villa, village, volcano, warehouse, west, wilderness, woods, workshop, world, yard
  time:
    - afternoon, age, anniversary, autumn, beginning, century, childhood, dawn, day, daybreak, decade, dusk, era, eve
    - evening, fortnight, Friday, future, hour, midday, midnight, millennium, minute, Monday, month, morning, night
    - noon, Saturday, season, semester, spring, summer, Sunday, sunrise, sunset, term, Thursday, time, Tuesday
    - Wednesday, week, weekday, weekend, winter, year
  event:
    - assassination, ballot, birth, breakfast, celebration, ceremony, collapse, competition, concert, conference
    - conversation, crisis, cyclone, dance, debate, detention, dinner, disaster, discussion, dispute, event, fall
    - festival, flight, flood, funeral, gathering, hurricane, increase, inquiry, interview, investigation, landing
    - launch, leak, lunch, match, meal, meeting, mission, negotiation, opening, operation, parade, performance, poll
    - protest, rally, rape, reception, release, resignation, return, speech, storm, struggle, summit, supper, talks
    - test, tornado, trip, war, wedding, withdrawal
  object:
    - abdomen, aeroplane, aircraft, airliner, airplane, airship, album, ambulance, ankle, antler, arm, armpit, artery
    - auto, automobile, barge, barrel, beak, beard, belly, bicycle, bike, bladder, boat, bone, book, bosom, bowel
    - brain, breast, brow, buggy, bulldozer, bus, buttock, cab, camper, canoe, car, card, carriage, cart, cheek
    - chest, chimney, chin, cigar, cigarette, claw, clock, cloud, coin, convertible, cruiser, destroyer, document
    - drawer, ear, elbow, engine, eye, eyebrow, eyelash, eyelid, eyes, face, feather, ferry, fin, finger, fingernail
    - fingertip, fist, flag, foot, forearm, forehead, freighter, frigate, fur, gill, glider, hair, hand, handkerchief
    - hands, hatchback, head, heart, hearth, heel, helicopter, hip, hoof, intestine, jaw, jeep, jet, kayak, kidney
    - knee, knuckle, ladder, lap, leg, legs, letter, lifeboat, limb, limo, limousine, liner, lip, liver, locomotive
    - log, lorry, lung, magazine, mane, medal, minibus, minivan, monument, moped, motorbike, motorcycle, moustache
    - mouth, muscle, mustache, muzzle, navel, neck, nerve, newspaper, nose, nostril, object, package, palm, pancreas
    - passport, paw, pelvis, pickup, pipe, plane, portrait, product, radio, rib, ring, rocket, sail, sailboat, scalp
    - schooner, scooter, seat, sedan, shin, ship, shoes, shoulder, shuttle, skeleton, skin, skull, sled, sleigh
    - snout, spacecraft, spaceship, spine, spleen, staircase, stairs, steamboat, steamer, steps, stomach, streetcar
    - submarine, sun, SUV, table, tail, tanker, taxi, television, tendon, tentacle, thigh, throat, thumb, ticket, toe
    - toenail, tongue, tooth, torso, tractor, train, tram, trawler, trolley, truck, trunk, tube, tusk, uterus, van
    - vehicle, vein, vessel, wagon, waist, warship, whisker, wing, womb, wrist, yacht
  substance:
    - brick, cake, corn, drug, egg, explosive, flesh, fog, fruit, fuel, gas, gold, meat, medicine, mist, rain, rock
    - smoke, snow, stone, waste, water
  animal: [animal, beast, dog, whale]
  plant: [hedge, oak, plant, tree]
  abstract:
    - amount, application, approach, art, benefit, bottom, career, case, cause, center, centre, character, color
    - colour, course, culture, custom, damage, design, difficulty, direction, duty, edge, education, effects, effort
    - end, error, evil, failure, fate, fault, finding, genius, help, history, idea, impact, internet, job, leave
    - left, lesson, loss, means, measure, mercy, middle, mistake, noise, option, original, outcome, pace, piece
    - point, position, possession, practice, profession, rate, responsibility, right, role, ruling, service, share
    - side, soul, source, speed, spirit, study, success, support, surface, survey, system, task, thing, things, top
    - total, trust, use, verdict, way, web, work
  money:
    - bill, budget, cent, credit, debt, dollar, euro, fare, fee, fortune, funding, income, investment, loan, money
    - payment, penny, pension, pound, price, profit, rent, revenue, salary, tax, wage, wealth
except:
  - a, active, ancient, annual, anti, at, best, bitter, brave, broad, central, clean, close, common, dear, deep
  - desperate, domestic, double, down, draw, dry, dying, e, eager, empty, entire, equal, even, extra, faint, fair
  - familiar, fast, final, fine, flat, formal, friendly, full, gay, go, great, grey, heavy, hi, holy, humanitarian
  - in, independent, innocent, last, leading, like, local, longer, lovely, lower, main, married, medical, mere
  - moderate, modern, narrow, national, natural, necessary, no, now, old, open, ordinary, out, over, overall, pale
  - permanent, plain, preliminary, primary, queer, quick, rapid, regular, religious, remote, romantic, rough, round
  - royal, safe, semi, senior, shallow, short, simple, single, slight, small, smooth, so, social, steady, steep
  - stiff, still, straight, sweet, swift, temporary, tender, there, thick, u, underground, unfortunate, unknown, up
  - upper, western, while, working, worst, young
wordnet:
  - person: nouns filed under person, usual senses only, single words only, lower case only
  - organization: hyponyms of social group, usual senses only, single words only, lower case only
  - money: nouns filed under possession, usual senses only, single words only, lower case only
  - place: nouns filed under location, usual senses only, single words only, lower case only
  - place: hyponyms of building and dwelling and room and facility and way (artifact) and area (structure) and
      geological formation and body of water and land (object) and establishment (structure), usual senses only, single
      words only, lower case only
  - time: nouns filed under time, usual senses only, single words only, lower case only
  - animal: nouns filed under animal, usual senses only, single words only, lower case only
  - plant: nouns filed under plant, usual senses only, single words only, lower case only
  - substance: nouns filed under substance and food, usual senses only, single words only, lower case only
  - substance: hyponyms of drug and fabric and body substance, usual senses only, single words only, lower case only
  - object: nouns filed under artifact and object and body, usual senses only, single words only, lower case only
  - event: nouns filed under event and act and process, usual senses only, single words only, lower case only
  - abstract: nouns filed under attribute and cognition and communication and feeling and group and motive and
      phenomenon and quantity and relation and shape and state, usual senses only, single words only, lower case only
