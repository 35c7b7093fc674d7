about: One coarse class for each common noun, by its usual sense.
source: Written for rulebridge (MIT).
groups:
  person: [Frau, Kind, Mann, Mensch, Person]
  organization: [Partei, Regierung, Unternehmen]
  place: [Land, Ort, Stadt]
  time: [Jahr, Tag, Zeit]
  event: [Ereignis, Krieg, Treffen]
  object: [Auto, Buch, Gegenstand]
  substance: [Wasser]
  animal: [Hund, Tier]
  plant: [Baum, Pflanze]
  abstract: [Idee]
  money: [Geld, Preis]
