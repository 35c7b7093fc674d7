about: The name tags of spaCy's models as entity types.
groups:
  person: [per, person, norp]
  organization: [org]
  place: [loc, gpe, fac]
  time: [date, time]
  event: [event]
  object: [product]
