about: General nouns and the more specific ones up to three levels below. Each group is named after the general noun.
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
groups:
  behörde: [Amt, Ministerium, Polizei, Staatsanwaltschaft]
  dokument: [Vertrag, Urkunde, Brief, Bericht, Akte]
  fahrzeug: [Auto, Lkw, Wagen, Pkw, Lastwagen, Bus, Taxi, Transporter, Motorrad, Traktor, Panzer, Limousine]
  firma: [Konzern, Bank, Verlag, Hersteller, Fluggesellschaft, Versicherung, Reederei]
  gebäude: [Haus, Kirche, Schule, Hotel, Villa, Museum, Rathaus, Schloss, Turm, Halle, Fabrik]
  geistliche: [Pfarrer, Priester, Bischof, Kardinal, Imam]
  gerät: [Computer, Telefon, Handy, Kamera, Fernseher, Drucker]
  getränk: [Wein, Bier, Saft, Kaffee, Tee]
  gewässer: [Fluss, See, Bach, Teich, Meer]
  gremium: [Ausschuss, Rat, Kommission, Vorstand, Präsidium, Jury]
  instrument: [Klavier, Geige, Gitarre, Flöte, Orgel]
  katastrophe: [Erdbeben, Flut, Überschwemmung, Dürre, Tsunami]
  krankheit: [Grippe, Krebs, Malaria, Infektion, Diabetes]
  maschine: [Flugzeug, Jet, Hubschrauber, Motorrad]
  organisation: [Verein, Verband, Partei, Gewerkschaft, Stiftung]
  ort: [Stadt, Dorf, Gemeinde, Siedlung]
  pflanze: [Baum, Blume, Strauch, Gras]
  politiker: [Minister, Kanzler, Abgeordnete, Präsident, Bürgermeister, Senator]
  schiff: [Fähre, Tanker, Frachter, Dampfer, Fregatte, Yacht, Kutter]
  straftat: [Mord, Raub, Diebstahl, Überfall, Anschlag, Entführung, Betrug]
  tat: [Mord, Raub, Diebstahl, Überfall, Anschlag, Entführung, Betrug]
  tier: [Hund, Katze, Pferd, Kuh, Vogel, Fisch, Bär, Wolf, Löwe]
  treffen: [Konferenz, Gipfel, Sitzung, Tagung, Gespräch]
  unglück: [Unfall, Absturz, Explosion, Brand, Zusammenstoß]
  unternehmen: [Konzern, Bank, Verlag, Hersteller, Fluggesellschaft, Versicherung, Reederei]
  veranstaltung: [Konzert, Fest, Festival, Ausstellung, Messe, Feier, Kundgebung]
  verbrechen: [Mord, Raub, Diebstahl, Überfall, Anschlag, Entführung, Betrug]
  vereinbarung: [Vertrag, Abkommen, Kompromiss, Pakt]
  waffe: [Gewehr, Pistole, Messer, Schwert, Bombe, Rakete]
  wagen: [Auto, Pkw, Limousine, Taxi]
  werk: [Buch, Roman, Gemälde, Oper, Film, Sinfonie]
wordnet:
  - hyponyms of each noun, up to 3 levels, usual senses only, single words only
