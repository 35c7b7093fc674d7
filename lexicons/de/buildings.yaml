about: Buildings, dwellings and rooms, as wholes that have building parts.
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
words:
  - Gebäude, Haus, Wohnung, Apartment, Appartement, Villa, Hütte, Bungalow, Heim, Wohnsitz, Residenz, Anwesen
  - Bauernhof, Wolkenkratzer, Turm, Bauwerk, Neubau, Altbau, Rohbau, Plattenbau, Wohnblock, Immobilie, Unterkunft
  - Baracke
  - Zimmer, Küche, Saal, Halle, Büro, Atelier, Keller, Garage
  - Hotel, Gasthof, Herberge, Restaurant, Gaststätte, Café, Kneipe, Laden, Supermarkt, Einkaufszentrum
  - Kirche, Dom, Kathedrale, Kapelle, Münster, Basilika, Abtei, Kloster, Tempel, Moschee, Synagoge, Burg, Schloss
  - Palast, Palais, Festung
  - Schule, Kindergarten, Bibliothek, Museum, Galerie, Theater, Oper, Kino, Stadion, Arena, Klinik, Gefängnis
  - Kaserne, Bahnhof, Terminal, Fabrik, Mühle, Werkstatt, Labor, Scheune, Stall, Schuppen, Pavillon
except:
  - Abgeordnetenhaus, Ansturm, Botschaft, Fensterladen, Frauenzimmer, Herrscherhaus, Kaiserhaus, Kristall, Königshaus
  - Oberhaus, Penne, Pension, Puff, Repräsentantenhaus, Rollladen, Rollschuhbahn, Schokoladen, Schuppen im Hinterhof
  - Sturm, Türschloss, Unterhaus, Vorhängeschloss, Wirbelsturm
wordnet:
  - hyponyms of Gebäude, usual senses only
