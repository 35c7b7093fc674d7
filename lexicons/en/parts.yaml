about: Wholes and their parts. Each group is named after a whole.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
groups:
  act: [article, section, clause, paragraph, provision, preamble, amendment]
  aeroplane: [wing, fuselage, cockpit, engine, tail, nose, cabin, seat, landing gear, crew]
  aircraft: [wing, fuselage, cockpit, engine, tail, nose, cabin, seat, landing gear, crew]
  airplane: [wing, fuselage, cockpit, engine, tail, nose, cabin, seat, landing gear, crew]
  airport: [terminal, runway, gate, tower, hangar]
  album: [song, track, cover]
  animal: [head, fur, tail, leg, ear, mouth, paw]
  apartment: [room, kitchen, bathroom, bedroom, living room, hallway, balcony, door, window, floor, wall]
  app: [menu, button, interface, icon]
  apple: [skin, peel, core, seed, flesh]
  arena: [stand, field, pitch, seat]
  arm: [hand, elbow, wrist]
  army: [soldier, officer, troop, unit, division, general]
  article: [title, abstract, introduction, section, paragraph, conclusion, appendix, figure, table]
  association: [board, member, president, chairman]
  automobile:
    - engine, motor, wheel, tire, tyre, brake, steering wheel, door, window, seat, roof, trunk, hood, bonnet
    - windshield, headlight, bumper, dashboard, battery, tank, mirror
  band: [musician, conductor, singer, drummer, guitarist]
  bank: [board, management, department, division, branch, subsidiary, headquarters, staff, employee]
  bar: [kitchen, table, counter, menu, terrace, waiter, waitress, chef, staff]
  bathroom: [shower, bathtub, tub, sink, toilet, mirror, tile]
  bed: [mattress, pillow, blanket, sheet, headboard]
  bedroom: [wall, ceiling, floor, door, window, corner, furniture, carpet]
  bicycle: [wheel, handlebar, saddle, seat, pedal, chain, frame, tire, brake]
  bike: [wheel, handlebar, saddle, seat, pedal, chain, frame, tire, brake]
  bird: [wing, beak, feather, tail, claw]
  boat: [deck, hull, bow, stern, keel, mast, sail, rudder, anchor, cabin, bridge, engine, crew]
  body: [head, neck, arm, leg, hand, foot, chest, back, skin, heart]
  book: [page, chapter, title, cover, preface, introduction, index, text, plot, character, ending]
  boot: [sole, heel, lace, toe]
  bottle: [neck, cork, cap, lid, label]
  box: [lid, side, bottom]
  bridge: [span, arch, pier, railing, deck]
  building:
    - roof, wall, door, window, floor, ceiling, room, kitchen, bathroom, bedroom, hall, hallway, stairs, staircase
    - basement, cellar, attic, entrance, porch, balcony, garage, garden, yard, chimney, foundation, facade
  bus:
    - engine, motor, wheel, tire, tyre, brake, steering wheel, door, window, seat, roof, trunk, hood, bonnet
    - windshield, headlight, bumper, dashboard, battery, tank, mirror
  bush: [trunk, branch, twig, leaf, root, crown, bark, fruit]
  business: [board, management, department, division, branch, subsidiary, headquarters, staff, employee]
  cabinet: [minister, ministry, department, agency]
  cafe: [kitchen, table, counter, menu, terrace, waiter, waitress, chef, staff]
  camera: [lens, flash, shutter, sensor]
  car:
    - wheel, door, engine, motor, tire, tyre, brake, steering wheel, window, seat, roof, trunk, hood, bonnet
    - windshield, headlight, bumper, dashboard, battery, tank, mirror
  castle: [tower, wall, gate, moat, courtyard, hall, keep, dungeon]
  cat: [head, fur, tail, leg, ear, mouth, paw]
  cathedral: [tower, spire, altar, nave, aisle, pulpit, pew, organ, choir, bell, crypt, dome, roof, window]
  chair: [back, leg, seat, arm, cushion]
  championship: [round, final, semifinal, match]
  chapel: [tower, spire, altar, nave, aisle, pulpit, pew, organ, choir, bell, crypt, dome, roof, window]
  church: [tower, spire, altar, nave, aisle, pulpit, pew, organ, choir, bell, crypt, dome, roof, window]
  cinema: [stage, auditorium, curtain, seat, screen, lobby, balcony]
  city:
    - center, centre, downtown, district, neighborhood, neighbourhood, suburb, outskirts, street, square, park
    - station, airport, harbor, market, resident, population
  classroom: [wall, ceiling, floor, door, window, corner, furniture, carpet]
  clinic: [ward, emergency room, bed, doctor, nurse, staff]
  clock: [hand, face, dial, strap]
  club: [board, member, president, chairman]
  coat: [sleeve, collar, button, pocket, hem, cuff, zipper]
  college: [campus, faculty, department, library, dormitory, professor, student, dean]
  committee: [board, member, president, chairman]
  company: [board, management, department, division, branch, subsidiary, headquarters, staff, employee]
  computer: [screen, monitor, keyboard, mouse, processor, memory, disk, drive, battery, software]
  conference: [session, talk, agenda]
  congress: [chamber, committee, member, speaker, opposition]
  constitution: [article, section, clause, paragraph, provision, preamble, amendment]
  contract: [article, section, clause, paragraph, provision, preamble, amendment]
  corporation: [board, management, department, division, branch, subsidiary, headquarters, staff, employee]
  cottage:
    - roof, wall, door, window, floor, ceiling, room, kitchen, bathroom, bedroom, hall, hallway, stairs, staircase
    - basement, cellar, attic, entrance, porch, balcony, garage, garden, yard, chimney, foundation, facade
  couch: [back, leg, seat, arm, cushion]
  country:
    - capital, border, coast, province, region, north, south, east, west, government, parliament, population, army
    - economy
  course: [lecture, lesson, exam, assignment]
  court: [judge, jury]
  cup: [handle, rim, lid, bottom]
  day: [morning, noon, afternoon, evening, night, hour]
  desk: [top, leg, edge, drawer]
  dinner: [course, starter, dessert, dish]
  dog: [head, fur, tail, leg, ear, mouth, paw]
  door: [handle, knob, lock, frame, hinge, latch, threshold]
  dress: [sleeve, collar, button, pocket, hem, cuff, zipper]
  egg: [shell, yolk, white]
  election: [campaign, ballot, vote, runoff]
  email: [envelope, greeting, signature, address, subject]
  engine: [piston, cylinder, valve]
  essay: [title, abstract, introduction, section, paragraph, conclusion, appendix, figure, table]
  face: [eye, nose, mouth, ear, forehead, chin, cheek, hair, lip]
  family: [father, mother, child, son, daughter, parent, brother, sister]
  farm: [barn, field, farmhouse, pasture, stable]
  ferry: [deck, hull, bow, stern, keel, mast, sail, rudder, anchor, cabin, bridge, engine, crew]
  film: [scene, plot, script, soundtrack, cast, character, ending, credits]
  firm: [board, management, department, division, branch, subsidiary, headquarters, staff, employee]
  fish: [fin, gill, scale, tail]
  flat: [room, kitchen, bathroom, bedroom, living room, hallway, balcony, door, window, floor, wall]
  flower: [blossom, petal, leaf, stem, root, bud, seed]
  foot: [toe, heel, sole]
  forest: [tree, clearing, undergrowth, canopy, edge]
  fort: [tower, wall, gate, moat, courtyard, hall, keep, dungeon]
  fortress: [tower, wall, gate, moat, courtyard, hall, keep, dungeon]
  fruit: [skin, peel, core, seed, flesh]
  gallery: [collection, exhibit, exhibition, room, entrance]
  game: [half, round, inning, level]
  garden: [lawn, path, tree, flower, hedge, fence, gate, pond, bench]
  government: [minister, ministry, department, agency]
  guitar: [string, neck, bridge, body]
  gun: [barrel, trigger, magazine, muzzle]
  hall: [wall, ceiling, floor, door, window, corner, furniture, carpet]
  hand: [finger, thumb, palm]
  harbor: [dock, pier, quay, wharf]
  harbour: [dock, pier, quay, wharf]
  head: [eye, nose, mouth, ear, forehead, chin, cheek, hair, lip]
  helicopter: [rotor, cockpit, tail, blade, crew]
  highway: [lane, sidewalk, pavement, corner, intersection, curb, shoulder, exit]
  hill: [summit, peak, top, slope, foot, ridge, side, crater]
  home:
    - roof, wall, door, window, floor, ceiling, room, kitchen, bathroom, bedroom, hall, hallway, stairs, staircase
    - basement, cellar, attic, entrance, porch, balcony, garage, garden, yard, chimney, foundation, facade
  horse: [head, fur, tail, leg, ear, mouth, paw]
  hospital: [ward, emergency room, bed, doctor, nurse, staff]
  hotel: [room, lobby, reception, restaurant, bar, pool, suite, staff]
  house:
    - roof, wall, door, window, floor, ceiling, room, kitchen, bathroom, bedroom, hall, hallway, stairs, staircase
    - basement, cellar, attic, entrance, porch, balcony, garage, garden, yard, chimney, foundation, facade
  inn: [room, lobby, reception, restaurant, bar, pool, suite, staff]
  island: [coast, shore, beach, harbor]
  jacket: [sleeve, collar, button, pocket, hem, cuff, zipper]
  jail: [cell, yard, wall, wing]
  jar: [neck, cork, cap, lid, label]
  jet: [wing, fuselage, cockpit, engine, tail, nose, cabin, seat, landing gear, crew]
  kitchen: [stove, oven, sink, fridge, refrigerator, counter, cupboard, cabinet]
  knife: [blade, handle, hilt, edge, tip]
  lake: [shore, coast, beach, bay, bottom, surface, wave, water]
  laptop: [screen, monitor, keyboard, mouse, processor, memory, disk, drive, battery, software]
  law: [article, section, clause, paragraph, provision, preamble, amendment]
  leg: [foot, knee, thigh, ankle]
  legislature: [chamber, committee, member, speaker, opposition]
  letter: [envelope, greeting, signature, address, subject]
  magazine: [article, page, issue, headline, column, cover]
  mansion:
    - roof, wall, door, window, floor, ceiling, room, kitchen, bathroom, bedroom, hall, hallway, stairs, staircase
    - basement, cellar, attic, entrance, porch, balcony, garage, garden, yard, chimney, foundation, facade
  match: [half, round, inning, level]
  meal: [course, starter, dessert, dish]
  meeting: [session, talk, agenda]
  military: [soldier, officer, troop, unit, division, general]
  motel: [room, lobby, reception, restaurant, bar, pool, suite, staff]
  motorcycle: [wheel, handlebar, saddle, seat, pedal, chain, frame, tire, brake]
  mountain: [summit, peak, top, slope, foot, ridge, side, crater]
  mouth: [lip, tongue, tooth]
  movie: [scene, plot, script, soundtrack, cast, character, ending, credits]
  mug: [handle, rim, lid, bottom]
  museum: [collection, exhibit, exhibition, room, entrance]
  nation:
    - capital, border, coast, province, region, north, south, east, west, government, parliament, population, army
    - economy
  newspaper: [article, page, issue, headline, column, cover]
  novel: [page, chapter, title, cover, preface, introduction, index, text, plot, character, ending]
  ocean: [shore, coast, beach, bay, bottom, surface, wave, water]
  office: [wall, ceiling, floor, door, window, corner, furniture, carpet]
  orchestra: [musician, conductor, singer, drummer, guitarist]
  organization: [board, member, president, chairman]
  painting: [frame, foreground, background, canvas]
  palace: [tower, wall, gate, moat, courtyard, hall, keep, dungeon]
  pan: [handle, rim, lid, bottom]
  paper: [title, abstract, introduction, section, paragraph, conclusion, appendix, figure, table]
  park: [lawn, path, tree, flower, hedge, fence, gate, pond, bench]
  parliament: [chamber, committee, member, speaker, opposition]
  party: [leadership, wing, member, leader]
  phone: [screen, display, battery, button, receiver, camera, speaker, keypad]
  photo: [frame, foreground, background, canvas]
  photograph: [frame, foreground, background, canvas]
  piano: [key, pedal, keyboard]
  picture: [frame, foreground, background, canvas]
  pistol: [barrel, trigger, magazine, muzzle]
  plane: [wing, fuselage, cockpit, engine, tail, nose, cabin, seat, landing gear, crew]
  plant: [blossom, petal, leaf, stem, root, bud, seed]
  play: [act, scene, character, plot, cast]
  poem: [verse, chorus, line, stanza, lyric, melody]
  port: [dock, pier, quay, wharf]
  pot: [handle, rim, lid, bottom]
  prison: [cell, yard, wall, wing]
  pub: [kitchen, table, counter, menu, terrace, waiter, waitress, chef, staff]
  recipe: [ingredient, step]
  report: [title, abstract, introduction, section, paragraph, conclusion, appendix, figure, table]
  restaurant: [kitchen, table, counter, menu, terrace, waiter, waitress, chef, staff]
  rifle: [barrel, trigger, magazine, muzzle]
  river: [bank, source, mouth, delta, bed, current, water]
  road: [lane, sidewalk, pavement, corner, intersection, curb, shoulder, exit]
  room: [wall, ceiling, floor, door, window, corner, furniture, carpet]
  school: [class, classroom, playground, gym, cafeteria, library, teacher, student, pupil, principal]
  sea: [shore, coast, beach, bay, bottom, surface, wave, water]
  series: [episode, season, cast]
  ship: [deck, hull, bow, stern, keel, mast, sail, rudder, anchor, cabin, bridge, engine, crew]
  shirt: [sleeve, collar, button, pocket, hem, cuff, zipper]
  shoe: [sole, heel, lace, toe]
  shop: [counter, shelf, aisle, checkout, window]
  show: [episode, season, cast]
  shrub: [trunk, branch, twig, leaf, root, crown, bark, fruit]
  site: [page, homepage, link, menu]
  smartphone: [screen, display, battery, button, receiver, camera, speaker, keypad]
  sofa: [back, leg, seat, arm, cushion]
  song: [verse, chorus, line, stanza, lyric, melody]
  stadium: [stand, field, pitch, seat]
  staircase: [step, landing, banister, railing]
  stairs: [step, landing, banister, railing]
  state:
    - capital, border, coast, province, region, north, south, east, west, government, parliament, population, army
    - economy
  station: [platform, track, concourse]
  store: [counter, shelf, aisle, checkout, window]
  story: [plot, character, beginning, ending]
  stream: [bank, source, mouth, delta, bed, current, water]
  street: [lane, sidewalk, pavement, corner, intersection, curb, shoulder, exit]
  study: [title, abstract, introduction, section, paragraph, conclusion, appendix, figure, table]
  supermarket: [counter, shelf, aisle, checkout, window]
  sword: [blade, handle, hilt, edge, tip]
  table: [top, leg, edge, drawer]
  taxi:
    - engine, motor, wheel, tire, tyre, brake, steering wheel, door, window, seat, roof, trunk, hood, bonnet
    - windshield, headlight, bumper, dashboard, battery, tank, mirror
  team: [player, coach, captain, member]
  telephone: [screen, display, battery, button, receiver, camera, speaker, keypad]
  theater: [stage, auditorium, curtain, seat, screen, lobby, balcony]
  theatre: [stage, auditorium, curtain, seat, screen, lobby, balcony]
  tournament: [round, final, semifinal, match]
  town:
    - center, centre, downtown, district, neighborhood, neighbourhood, suburb, outskirts, street, square, park
    - station, airport, harbor, market, resident, population
  train: [locomotive, engine, carriage, car, coach, compartment, door]
  treaty: [article, section, clause, paragraph, provision, preamble, amendment]
  tree: [trunk, branch, twig, leaf, root, crown, bark, fruit]
  trial: [hearing, testimony, verdict, sentence]
  truck:
    - engine, motor, wheel, tire, tyre, brake, steering wheel, door, window, seat, roof, trunk, hood, bonnet
    - windshield, headlight, bumper, dashboard, battery, tank, mirror
  union: [board, member, president, chairman]
  university: [campus, faculty, department, library, dormitory, professor, student, dean]
  van:
    - engine, motor, wheel, tire, tyre, brake, steering wheel, door, window, seat, roof, trunk, hood, bonnet
    - windshield, headlight, bumper, dashboard, battery, tank, mirror
  vehicle:
    - engine, motor, wheel, tire, tyre, brake, steering wheel, door, window, seat, roof, trunk, hood, bonnet
    - windshield, headlight, bumper, dashboard, battery, tank, mirror
  vessel: [deck, hull, bow, stern, keel, mast, sail, rudder, anchor, cabin, bridge, engine, crew]
  villa:
    - roof, wall, door, window, floor, ceiling, room, kitchen, bathroom, bedroom, hall, hallway, stairs, staircase
    - basement, cellar, attic, entrance, porch, balcony, garage, garden, yard, chimney, foundation, facade
  village: [church, street, square, house, inn, green]
  violin: [string, neck, bridge, body]
  volcano: [summit, peak, top, slope, foot, ridge, side, crater]
  war: [battle, front, campaign]
  watch: [hand, face, dial, strap]
  website: [page, homepage, link, menu]
  week: [day, weekend]
  wheel: [spoke, rim, hub, tire]
  window: [pane, glass, frame, sill, shutter, curtain]
  wood: [tree, clearing, undergrowth, canopy, edge]
  yacht: [deck, hull, bow, stern, keel, mast, sail, rudder, anchor, cabin, bridge, engine, crew]
  year: [month, quarter, spring, summer, autumn, fall, winter]
except:
  - bod, entity, object, segment, thing, whole
wordnet:
  - inherited meronyms of each noun, usual senses only, single words only, lower case only
