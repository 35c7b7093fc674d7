about: Vehicles for land, water, air and space.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
words:
  - vehicle, car, automobile, auto, sedan, limousine, limo, convertible, hatchback, SUV, jeep, van, minivan, truck
  - lorry, pickup, bus, minibus, taxi, cab, ambulance, tractor, bulldozer, camper, motorcycle, motorbike, scooter
  - moped, bicycle, bike, carriage, wagon, cart, buggy, sled, sleigh
  - train, locomotive, tram, streetcar, trolley
  - ship, boat, vessel, ferry, yacht, sailboat, canoe, kayak, barge, steamer, steamboat, tanker, freighter, liner
  - warship, frigate, destroyer, cruiser, submarine, schooner, trawler, lifeboat
  - plane, airplane, aeroplane, aircraft, airliner, jet, helicopter, glider, airship, spacecraft, spaceship, shuttle
  - rocket
except:
  - amphibian, ark, balloon, berlin, bogy, clarence, doodlebug, eggbeater, electric, galley, gig, kamikaze, launch
  - limber, missile, nautilus, outboard, remise, shay, shipwreck, skyhook, stanhope, sulky, surrey, tank, teacart
  - technical, turbofan
wordnet:
  - hyponyms of vehicle, usual senses only, lower case only
