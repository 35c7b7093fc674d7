about: Vehicles for land, water, air and space.
source: Written for rulebridge (MIT).
words:
  - vehicle, car, automobile, auto, sedan, limousine, limo, convertible, hatchback, SUV, jeep, van, minivan, truck
  - lorry, pickup, bus, minibus, taxi, cab, ambulance, tractor, bulldozer, camper, motorcycle, motorbike, scooter
  - moped, bicycle, bike, carriage, wagon, cart, buggy, sled, sleigh
  - train, locomotive, tram, streetcar, trolley
  - ship, boat, vessel, ferry, yacht, sailboat, canoe, kayak, barge, steamer, steamboat, tanker, freighter, liner
  - warship, frigate, destroyer, cruiser, submarine, schooner, trawler, lifeboat
  - plane, airplane, aeroplane, aircraft, airliner, jet, helicopter, glider, airship, spacecraft, spaceship, shuttle
  - rocket
