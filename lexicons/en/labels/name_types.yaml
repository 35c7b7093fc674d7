about: The name tags of OntoNotes and spaCy as entity types.
groups:
  person:
    - person, norp
  organization:
    - org
  place:
    - gpe, loc, fac
  time:
    - date, time
  event:
    - event
  object:
    - product
  abstract:
    - work_of_art, law, language, money
