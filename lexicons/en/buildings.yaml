about: Buildings, dwellings and rooms, as wholes that have building parts.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
words:
  - building, house, home, apartment, flat, condo, condominium, cottage, cabin, hut, shack, bungalow, villa, mansion
  - manor, farmhouse, townhouse, penthouse, residence, dwelling, lodge, chalet, dormitory, dorm, tenement, skyscraper
  - high-rise, tower, edifice, premises
  - room, bedroom, bathroom, kitchen, classroom, office, hall, chamber, studio, suite, attic, basement, cellar, garage
  - hotel, motel, inn, hostel, restaurant, cafe, café, pub, tavern, bar, shop, store, supermarket, mall, bakery
  - church, cathedral, chapel, abbey, monastery, convent, temple, mosque, synagogue, shrine, basilica, castle, palace
  - fortress, fort, citadel
  - school, schoolhouse, library, museum, gallery, theater, theatre, cinema, auditorium, stadium, arena, gym
  - gymnasium, hospital, clinic, prison, jail, courthouse, embassy, headquarters, barracks, station, terminal
  - town hall, city hall
  - factory, mill, warehouse, workshop, laboratory, barn, shed, stable, greenhouse, lighthouse, pavilion, hangar
except:
  - apiary, architecture, bioscope, coop, dollhouse, feedlot, grill, resort, rink, stalls, tope
wordnet:
  - hyponyms of building and dwelling, usual senses only, lower case only
