about: Vehicles for land, water, air and space.
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
words:
  - Fahrzeug, Auto, Automobil, Wagen, Pkw, Lkw, Laster, Limousine, Cabrio, Jeep, Transporter, Bus, Taxi, Traktor
  - Bagger, Panzer, Wohnmobil, Motorrad, Moped, Mofa, Motorroller, Fahrrad, Rennrad, Kutsche, Karren, Schlitten
  - Zug, Lokomotive, Lok, Waggon, Straßenbahn, S-Bahn, U-Bahn, Tram, ICE
  - Schiff, Boot, Fähre, Yacht, Jacht, Kanu, Kajak, Kahn, Dampfer, Tanker, Frachter, Kutter, Fregatte, Zerstörer
  - Kreuzer, Flugzeugträger
  - Flugzeug, Jet, Hubschrauber, Helikopter, Airbus, Zeppelin, Raumfähre
except:
  - Abzug, Allrad, Allradantrieb, Anzug, Arche, Atemzug, Aufzug, Auszug, Bezug, Boden-Luft-Rakete, Bremserhäuschen
  - Charakterzug, Einzug, Entzug, Feldzug, Gebirgszug, Gegenzug, Gesichtszug, Globus, Grundzug, Hulk, Höhenzug, Kart
  - Kirchenschiff, Kreuzzug, Lander, Luft-Boden-Rakete, Luft-Luft-Rakete, Marschflugkörper, Mittelschiff, Nachzug
  - Pflaster, Querschiff, Rakete, Rückzug, Schachzug, Schlepper, Schoner, Schriftzug, Seitenschiff, Siegeszug
  - Skyhook, Spielzug, Strafvollzug, Taxe, Troika, Truppenabzug, Umzug, Verzug, Volkswagen, Vollzug, Vorzug, Walze
  - Zuzug, Überfuhr
wordnet:
  - hyponyms of Fahrzeug, usual senses only
