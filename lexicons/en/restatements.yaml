about: >
  Nouns that take up what a text has just mentioned, as in "Merkel spoke. The chancellor smiled." A group says
  what must have been named; a noun under `kind` takes up the nouns that the list of hypernyms has under it.
source: Written for rulebridge (MIT).
groups:
  person:  # not "the singer" or "the author", who often belong to a concert or a book
    - chancellor, president, minister, premier, governor, senator, congressman, congresswoman, politician, diplomat
    - ambassador, king, queen, prince, princess, emperor, pope, billionaire, entrepreneur, physicist, philosopher
    - economist
  organization:
    - company, firm, corporation, group, organization, organisation, agency, party, club, band, airline, manufacturer
  country: [country, nation]
  place: [city, town, village, island]
  kind: [aircraft, animal, building, device, disease, drink, instrument, plant, vehicle, vessel, weapon]
