about: Parts of a country or region, on the map or of the state.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - Grenze, Grenzgebiet, Küste, Hauptstadt, Landesteil, Landesinnere, Landesinneres, Landesinneren, Inland, Festland
  - Hinterland, Hochland, Tiefland, Kernland, Staatsgebiet, Hoheitsgebiet, Territorium, Luftraum, Hoheitsgewässer
  - Norden, Süden, Osten, Westen, Nordosten, Nordwesten, Südosten, Südwesten
  - Provinz, Region, Bezirk, Distrikt, Landkreis, Kanton, Bundesland, Bundesstaat, Teilstaat, Teilrepublik, Präfektur
  - Departement, Enklave, Exklave
  - Regierung, Parlament, Bevölkerung
except:
  - Altersgrenze, Armutsgrenze, Baumgrenze, Bemessungsgrenze, Defizitgrenze, Einkommensgrenze, Elfenbeinküste
  - Höchstgrenze, Kosten, Mittleren Osten, nah Osten, Nahe Osten, Nahen Osten, Naher Osten, Obergrenze, Posten
  - Bundesregierung, Europaparlament, Weltbevölkerung, Promillegrenze, Schmerzgrenze, Untergrenze
germanet:   # Pagel 2018, section 5.1.3, rule 9
  - meronyms of Land (Staat), and their hyponyms
