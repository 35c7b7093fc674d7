about: Parts, each under its antecedent.
source: Counted in model-labelled links by lexicons/count_links.py, then read. docs/lexicons.md gives the texts.
groups:
  boat: [board]
  book: [entry]
  building: [ceiling, façade, floor, material, wall]
  city: [country]
  fireplace: [mantelpiece]
  game: [innings]
  hand: [finger]
  house: [hall, kitchen, room, wall, window]
  nation: [city]
  room: [door, wall, window]
  sea: [water]
  stream: [side]
  street: [building]
  system: [classroom]
  whole: [part]
