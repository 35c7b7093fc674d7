about: One coarse class for each common noun, by its usual sense.
source: Written for rulebridge (MIT).
groups:
  person: [child, man, people, person, woman]
  organization: [company, government, party, team]
  place: [area, city, country, place]
  time: [day, time, year]
  event: [event, meeting, war]
  object: [book, car, object]
  substance: [water]
  animal: [animal, dog]
  plant: [plant, tree]
  abstract: [idea]
  money: [money, price]
