about: Buildings, dwellings and rooms, as wholes that have building parts.
source: Written for rulebridge (MIT).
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
  - Abgeordnetenhaus, Ansturm, Fensterladen, Frauenzimmer, Herrscherhaus, Kaiserhaus, Kristall, Königshaus, Oberhaus
  - Repräsentantenhaus, Rollladen, Schokoladen, Sturm, Türschloss, Unterhaus, Vorhängeschloss, Wirbelsturm
