about: Vehicles for land, water, air and space.
source: Written for rulebridge (MIT).
words:
  - Fahrzeug, Auto, Automobil, Wagen, Pkw, Lkw, Laster, Limousine, Cabrio, Jeep, Transporter, Bus, Taxi, Traktor
  - Bagger, Panzer, Wohnmobil, Motorrad, Moped, Mofa, Motorroller, Fahrrad, Rennrad, Kutsche, Karren, Schlitten
  - Zug, Lokomotive, Lok, Waggon, Straßenbahn, S-Bahn, U-Bahn, Tram, ICE
  - Schiff, Boot, Fähre, Yacht, Jacht, Kanu, Kajak, Kahn, Dampfer, Tanker, Frachter, Kutter, Fregatte, Zerstörer
  - Kreuzer, Flugzeugträger
  - Flugzeug, Jet, Hubschrauber, Helikopter, Airbus, Zeppelin, Raumfähre
except:
  - Abzug, Anzug, Atemzug, Aufzug, Auszug, Bezug, Charakterzug, Einzug, Entzug, Feldzug, Gebirgszug, Gegenzug
  - Gesichtszug, Globus, Grundzug, Höhenzug, Kirchenschiff, Kreuzzug, Mittelschiff, Nachzug, Pflaster, Querschiff
  - Rückzug, Schachzug, Schriftzug, Seitenschiff, Siegeszug, Spielzug, Strafvollzug, Truppenabzug, Umzug, Verzug
  - Volkswagen, Vollzug, Vorzug, Zuzug
