about: Everyday scenes. Each group names some kinds of thing, and lists who and what belongs to them.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
groups:
  election, vote, referendum, poll, ballot:
    - turnout, voter, candidate, result, winner, campaign, majority, count, recount, polling, boycott, outcome, runoff
  game, match, final, tournament, championship, cup, race, competition, contest:
    - winner, loser, player, referee, score, goal, minute, half, round, final, semifinal, quarterfinal, medal, title
    - opponent, spectator, fan, crowd, stadium, rule, result, prize, victory, lead, penalty, finish
  trial, case, lawsuit, hearing, court:
    - judge, jury, juror, defendant, plaintiff, prosecutor, prosecution, defense, defence, verdict, witness, sentence
    - ruling, evidence, appeal, lawyer, attorney, testimony
  talk, negotiation, dispute, meeting, conference, summit, debate:
    - participant, delegate, agenda, round, offer, agreement, compromise, outcome, organizer, speaker, chair
  industry, sector:
    - employer, union, worker, employee, firm, wage
  protest, demonstration, rally, march, strike:
    - protester, demonstrator, organizer, banner, crowd, participant
  sale, purchase, takeover, acquisition, deal, auction:
    - price, buyer, seller, contract, cost, bid
  attack, robbery, murder, crime, shooting, theft, bombing:
    - victim, attacker, suspect, perpetrator, motive, weapon, witness, investigation, killer, thief, scene
  accident, crash, earthquake, fire, explosion, flood, storm, disaster:
    - victim, survivor, cause, damage, wreckage, rescuer, epicenter, epicentre, aftershock, casualty
  war, battle:
    - enemy, front, soldier, troop, casualty, ceasefire, battlefield
  book, novel, memoir, biography, cookbook, textbook, report, story, article, poem, essay, paper:
    - author, writer, reader, title, chapter, page, plot, ending, cover, character, narrator, publisher, hero, preface
  film, movie, play, show, opera, musical, series:
    - director, actor, actress, cast, plot, scene, script, audience, ending, soundtrack, premiere, ticket, episode
  concert, festival, performance:
    - audience, stage, band, singer, ticket, music, organizer, encore
  song, album:
    - lyric, chorus, melody, singer, verse, track
  study, experiment, survey, research, analysis:
    - result, finding, participant, method, methodology, sample, author, researcher, respondent, conclusion, subject
  restaurant, cafe, café, bar, pub, diner:
    - waiter, waitress, menu, food, chef, cook, bill, service, table, owner, bartender, guest, kitchen
  hotel, inn, hostel:
    - room, lobby, reception, receptionist, guest, staff, breakfast, pool, bed
  shop, store, supermarket, market:
    - cashier, customer, owner, shelf, counter, checkout, clerk, aisle
  school, class, course, university, college:
    - teacher, student, pupil, principal, classroom, exam, professor, campus, curriculum, lesson
  hospital, clinic:
    - doctor, nurse, patient, surgeon, ward
  church, cathedral, chapel:
    - priest, altar, congregation, bell, nave, spire, pew, organ, tower
  wedding, party, funeral, ceremony:
    - guest, bride, groom, host, cake, music, invitation, speech
  car, bus, taxi, truck, van, coach:
    - driver, passenger, engine, seat, wheel, door, tyre, tire, brake, window, trunk, windshield, battery
  train, tram:
    - driver, conductor, passenger, carriage, seat, compartment, ticket
  plane, flight, aircraft, airplane, jet:
    - pilot, crew, passenger, cabin, cockpit, wing, engine, landing, seat
  ship, boat, ferry, vessel:
    - captain, crew, deck, sailor, passenger, cabin, hull, mast, cargo, sail
  city, town, village:
    - mayor, resident, inhabitant, local, street, centre, center, downtown, suburb, outskirts, council, square
  team, club:
    - coach, player, captain, fan, manager, goalkeeper
  house, flat, apartment:
    - rent, landlord, landlady, tenant, owner, neighbour, neighbor, garden
  phone, laptop, computer, camera, tablet:
    - battery, screen, keyboard, charger, display, lens, software
  letter, email, parcel, package, message:
    - sender, recipient, envelope, address, attachment, signature, stamp
  bottle, jar, box, pot, pan:
    - lid, cap, label, bottom, content, handle, cork
  cake, pie, bread, pizza:
    - dough, batter, crust, filling, icing, topping, recipe, ingredient
