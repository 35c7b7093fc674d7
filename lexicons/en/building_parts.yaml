about: Parts of a building, a flat or a room.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
words:
  - room, bedroom, bathroom, kitchen, kitchenette, living room, dining room, sitting room, drawing room, parlor
  - parlour, lounge, pantry, larder, scullery, closet, cloakroom, restroom, washroom, lavatory, toilet, ballroom
  - anteroom, storeroom, utility room
  - attic, loft, garret, basement, cellar, crypt, garage, porch, veranda, verandah, balcony, terrace, patio
  - courtyard, backyard, annex, annexe
  - hall, hallway, corridor, passageway, lobby, foyer, vestibule, atrium, entrance, entryway, exit, doorway
  - threshold, doorstep, mezzanine, storey, floor, ground floor, interior, exterior
  - roof, rooftop, ceiling, wall, facade, façade, gable, eaves, gutter, drainpipe, chimney, dome, cupola, spire
  - steeple, belfry, turret, parapet, rafter, pillar, cornice, archway, portico, colonnade, alcove, nave, aisle
  - altar, chancel, transept, vestry, pulpit
  - door, window, windowsill, sill, windowpane, pane, skylight, shutter, doorbell, doorknob, doorframe, lintel
  - keyhole
  - stair, stairs, staircase, stairway, stairwell, banister, handrail, railing, balustrade, elevator, escalator
  - fire escape
  - fireplace, hearth, mantel, mantelpiece, radiator, plumbing, wiring, heating, air conditioning, flooring
  - floorboard, carpet, wallpaper, paneling, panelling, plaster, masonry, brickwork
  - steps
except:
  - astrodome, bar, barrelhouse, cab, cabin, caboose, classroom, cockpit, companionway, couchette, courtroom, cuddy
  - discotheque, durbar, farthingale, forest floor, ghat, ginmill, hoop, john, kiosk, ladder, library, locker, men's
  - mow, ocean floor, pilothouse, porthole, roomette, salon, saloon, sea floor, snug, speakeasy, stall, stateroom
  - stepladder, sunroof, tolbooth, tollbooth, tollhouse, underframe, upstairs, wall street, wheelhouse
wordnet:
  - meronyms of building, and their hyponyms, usual senses only, lower case only
