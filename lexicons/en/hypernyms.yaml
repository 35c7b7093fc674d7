about: General nouns and the more specific ones up to two levels below. Each group is named after the general noun.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
groups:
  aircraft: [plane, airplane, jet, helicopter]
  animal: [dog, cat, horse, cow, bird, fish, bear, wolf, lion, tiger, elephant]
  building: [house, church, school, hotel, museum, tower, factory, hospital]
  company: [bank, airline, publisher, manufacturer, retailer, insurer]
  crime: [murder, robbery, theft, fraud, assault]
  device: [computer, phone, camera, laptop, printer]
  disaster: [earthquake, flood, hurricane, tsunami, drought]
  disease: [cancer, flu, malaria, diabetes]
  drink: [wine, beer, juice, coffee, tea]
  firm: [bank, airline, publisher, manufacturer, retailer, insurer]
  incident: [accident, attack, crash, explosion, shooting]
  instrument: [piano, violin, guitar, flute, drum]
  plant: [tree, flower, shrub, grass, herb]
  vehicle: [car, truck, bus, van, taxi, motorcycle, tractor, jeep]
  vessel: [ship, boat, ferry, tanker, yacht]
  weapon: [gun, rifle, pistol, knife, sword, bomb, missile]
  work: [book, novel, painting, opera, film]
except:
  - abstraction, being, entity, object, thing, unit, whole
wordnet:
  - hyponyms of each noun, up to 2 levels, usual senses only, single words only, lower case only
