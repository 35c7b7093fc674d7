about: Wholes and their parts. Each group is named after a whole.
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
groups:
  abkommen: [Artikel, Paragraf, Klausel, Absatz, Präambel, Bestimmung]
  album: [Lied, Titel, Cover]
  apartment: [Zimmer, Küche, Bad, Wohnzimmer, Schlafzimmer, Flur, Balkon, Tür, Fenster, Heizung, Toilette]
  apfel: [Schale, Kern, Fruchtfleisch, Stiel]
  arm: [Hand, Ellbogen, Handgelenk]
  armee: [Soldat, Offizier, Truppe, Einheit, Division, General]
  artikel: [Titel, Überschrift, Absatz, Abschnitt, Satz, Einleitung, Schluss, Anhang]
  atomkraftwerk: [Reaktor, Turbine, Generator, Kühlturm, Block]
  auto:
    - Rad, Tür, Motor, Reifen, Bremse, Lenkrad, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  autobahn: [Fahrbahn, Spur, Gehweg, Bürgersteig, Kreuzung, Kurve, Ausfahrt, Rand]
  bach: [Ufer, Quelle, Mündung, Delta, Lauf, Bett, Wasser]
  bad: [Dusche, Badewanne, Waschbecken, Toilette, Spiegel, Fliese]
  badezimmer: [Dusche, Badewanne, Waschbecken, Toilette, Spiegel, Fliese]
  bahnhof: [Bahnsteig, Gleis, Halle, Schalter]
  band: [Musiker, Dirigent, Sänger]
  bank:
    - Vorstand, Aufsichtsrat, Geschäftsführung, Abteilung, Sparte, Filiale, Werk, Zentrale, Belegschaft, Betriebsrat
    - Mitarbeiter, Chef
  bauernhof: [Stall, Scheune, Feld, Acker, Weide]
  baum: [Stamm, Ast, Zweig, Blatt, Wurzel, Krone, Rinde, Frucht]
  bein: [Fuß, Knie, Wade, Oberschenkel]
  berg: [Gipfel, Hang, Fuß, Grat, Tal, Pass, Krater]
  bericht: [Titel, Überschrift, Absatz, Abschnitt, Satz, Einleitung, Schluss, Anhang]
  betrieb:
    - Vorstand, Aufsichtsrat, Geschäftsführung, Abteilung, Sparte, Filiale, Werk, Zentrale, Belegschaft, Betriebsrat
    - Mitarbeiter, Chef
  bett: [Matratze, Kissen, Decke, Laken]
  bild: [Rahmen, Vordergrund, Hintergrund, Motiv]
  blume: [Blüte, Blatt, Stängel, Wurzel, Knospe, Samen, Frucht]
  boot: [Deck, Rumpf, Bug, Heck, Kiel, Mast, Segel, Ruder, Anker, Kabine, Brücke, Maschinenraum, Besatzung]
  brief: [Umschlag, Anrede, Unterschrift, Adresse, Briefmarke]
  brücke: [Pfeiler, Geländer, Bogen, Fahrbahn]
  buch: [Seite, Kapitel, Titel, Einband, Umschlag, Vorwort, Einleitung, Text, Handlung, Ende]
  bundestag: [Fraktion, Ausschuss, Abgeordnete, Opposition, Plenum, Kammer]
  burg: [Turm, Mauer, Tor, Graben, Hof, Saal, Kapelle, Flügel, Park, Fassade]
  bus:
    - Motor, Rad, Reifen, Bremse, Lenkrad, Tür, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  büro: [Wand, Decke, Boden, Fußboden, Tür, Fenster, Ecke, Möbel, Tisch, Stuhl, Lampe, Teppich]
  café: [Küche, Tisch, Theke, Speisekarte, Terrasse, Kellner, Koch, Personal]
  computer: [Bildschirm, Tastatur, Maus, Prozessor, Festplatte, Speicher, Akku, Software, Betriebssystem]
  dach: [Ziegel, Giebel, First, Dachrinne, Dachstuhl]
  dom: [Turm, Altar, Kanzel, Orgel, Chor, Schiff, Portal, Glocke, Kuppel, Krypta, Gewölbe, Fenster, Dach, Fassade]
  dorf: [Kirche, Straße, Platz, Rathaus, Haus, Ortsteil, Einwohner]
  ei: [Schale, Dotter, Eiweiß]
  fahrrad: [Lenker, Sattel, Pedal, Kette, Rahmen, Reifen, Bremse, Vorderrad, Hinterrad]
  fahrzeug:
    - Motor, Rad, Reifen, Bremse, Lenkrad, Tür, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  familie: [Vater, Mutter, Kind, Sohn, Tochter, Eltern, Bruder, Schwester]
  fenster: [Scheibe, Rahmen, Griff, Fensterbank]
  festung: [Turm, Mauer, Tor, Graben, Hof, Saal, Kapelle, Flügel, Park, Fassade]
  film: [Szene, Handlung, Drehbuch, Musik, Rolle, Abspann, Ende]
  firma:
    - Vorstand, Aufsichtsrat, Geschäftsführung, Abteilung, Sparte, Filiale, Werk, Zentrale, Belegschaft, Betriebsrat
    - Mitarbeiter, Chef
  fisch: [Flosse, Kieme, Schuppe, Gräte]
  flasche: [Hals, Korken, Deckel, Etikett]
  flughafen: [Terminal, Landebahn, Startbahn, Rollfeld, Tower]
  flugzeug: [Flügel, Tragfläche, Rumpf, Cockpit, Triebwerk, Fahrwerk, Kabine, Heck, Besatzung]
  fluss: [Ufer, Quelle, Mündung, Delta, Lauf, Bett, Wasser]
  foto: [Rahmen, Vordergrund, Hintergrund, Motiv]
  frucht: [Schale, Kern, Fruchtfleisch, Stiel]
  fuß: [Zehe, Ferse, Sohle]
  fußballspiel: [Halbzeit, Runde, Verlängerung, Tor]
  fähre: [Deck, Rumpf, Bug, Heck, Kiel, Mast, Segel, Ruder, Anker, Kabine, Brücke, Maschinenraum, Besatzung]
  garten: [Rasen, Beet, Baum, Hecke, Zaun, Teich, Weg, Bank]
  gaststätte: [Küche, Tisch, Theke, Speisekarte, Terrasse, Kellner, Koch, Personal]
  gebirge: [Gipfel, Hang, Fuß, Grat, Tal, Pass, Krater]
  gebäude:
    - Dach, Wand, Mauer, Fassade, Tür, Fenster, Eingang, Treppe, Treppenhaus, Keller, Dachboden, Zimmer, Raum, Küche
    - Bad, Flur, Etage, Stockwerk, Erdgeschoss, Balkon, Terrasse, Garten, Garage, Schornstein, Fundament, Heizung
    - Aufzug
  gedicht: [Strophe, Refrain, Vers, Zeile, Melodie, Text]
  gefängnis: [Zelle, Hof, Mauer, Trakt]
  geige: [Saite, Hals, Steg, Korpus]
  gemeinde: [Kirche, Straße, Platz, Rathaus, Haus, Ortsteil, Einwohner]
  gemälde: [Rahmen, Vordergrund, Hintergrund, Motiv]
  gericht: [Richter, Kammer, Senat]
  geschäft: [Kasse, Regal, Schaufenster, Theke, Lager]
  gesetz: [Artikel, Paragraf, Klausel, Absatz, Präambel, Bestimmung]
  gesicht: [Auge, Nase, Mund, Ohr, Stirn, Kinn, Wange, Haar, Lippe]
  gewehr: [Lauf, Abzug, Magazin, Kolben]
  gewerkschaft: [Vorstand, Mitglied, Vorsitzende, Präsident]
  gipfel: [Sitzung, Vortrag, Eröffnung, Abschluss]
  gitarre: [Saite, Hals, Steg, Korpus]
  großstadt:
    - Zentrum, Innenstadt, Altstadt, Stadtteil, Viertel, Bezirk, Vorort, Straße, Platz, Rathaus, Bahnhof, Flughafen
    - Hafen, Park, Markt, Einwohner
  gymnasium: [Klasse, Klassenzimmer, Schulhof, Turnhalle, Aula, Lehrer, Schüler, Direktor]
  hafen: [Kai, Mole, Dock, Becken]
  hand: [Finger, Daumen, Handfläche]
  handy: [Display, Bildschirm, Akku, Taste, Hörer, Kamera]
  hauptstadt:
    - Zentrum, Innenstadt, Altstadt, Stadtteil, Viertel, Bezirk, Vorort, Straße, Platz, Rathaus, Bahnhof, Flughafen
    - Hafen, Park, Markt, Einwohner
  haus:
    - Dach, Wand, Mauer, Fassade, Tür, Fenster, Eingang, Treppe, Treppenhaus, Keller, Dachboden, Zimmer, Raum, Küche
    - Bad, Flur, Etage, Stockwerk, Erdgeschoss, Balkon, Terrasse, Garten, Garage, Schornstein, Fundament, Heizung
    - Aufzug
  heer: [Soldat, Offizier, Truppe, Einheit, Division, General]
  hemd: [Ärmel, Kragen, Knopf, Tasche, Saum]
  hochschule: [Fakultät, Institut, Campus, Bibliothek, Hörsaal, Mensa, Professor, Student, Rektor]
  hotel: [Zimmer, Lobby, Rezeption, Restaurant, Bar, Pool, Suite, Personal]
  hubschrauber: [Rotor, Cockpit, Heck, Besatzung]
  hund: [Kopf, Fell, Schwanz, Bein, Maul, Ohr, Pfote]
  insel: [Küste, Strand, Hafen, Bucht]
  jacke: [Ärmel, Kragen, Knopf, Tasche, Saum]
  jahr: [Monat, Quartal, Frühling, Sommer, Herbst, Winter]
  jet: [Flügel, Tragfläche, Rumpf, Cockpit, Triebwerk, Fahrwerk, Kabine, Heck, Besatzung]
  kabinett: [Minister, Ministerium, Kanzler, Regierungschef]
  kamera: [Objektiv, Linse, Blitz, Sensor, Auslöser]
  kapelle: [Turm, Altar, Kanzel, Orgel, Chor, Schiff, Portal, Glocke, Kuppel, Krypta, Gewölbe, Fenster, Dach, Fassade]
  kathedrale:
    - Turm, Altar, Kanzel, Orgel, Chor, Schiff, Portal, Glocke, Kuppel, Krypta, Gewölbe, Fenster, Dach, Fassade
  katze: [Kopf, Fell, Schwanz, Bein, Maul, Ohr, Pfote]
  kino: [Bühne, Saal, Vorhang, Loge, Foyer, Leinwand, Kasse]
  kirche: [Turm, Altar, Kanzel, Orgel, Chor, Schiff, Portal, Glocke, Kuppel, Krypta, Gewölbe, Fenster, Dach, Fassade]
  klavier: [Taste, Pedal, Saite]
  kleid: [Ärmel, Kragen, Knopf, Tasche, Saum]
  klinik: [Station, Notaufnahme, Abteilung, Bett, Arzt, Personal]
  kneipe: [Küche, Tisch, Theke, Speisekarte, Terrasse, Kellner, Koch, Personal]
  konferenz: [Sitzung, Vortrag, Eröffnung, Abschluss]
  konzern:
    - Vorstand, Aufsichtsrat, Geschäftsführung, Abteilung, Sparte, Filiale, Werk, Zentrale, Belegschaft, Betriebsrat
    - Mitarbeiter, Chef
  kopf: [Auge, Nase, Mund, Ohr, Stirn, Kinn, Wange, Haar, Lippe]
  kraftwerk: [Reaktor, Turbine, Generator, Kühlturm, Block]
  krankenhaus: [Station, Notaufnahme, Abteilung, Bett, Arzt, Personal]
  krieg: [Schlacht, Front, Offensive, Gefecht]
  körper: [Kopf, Hals, Arm, Bein, Hand, Fuß, Brust, Bauch, Rücken, Haut, Herz]
  küche: [Herd, Ofen, Spüle, Kühlschrank, Schrank, Tisch]
  laden: [Kasse, Regal, Schaufenster, Theke, Lager]
  land:
    - Hauptstadt, Grenze, Küste, Provinz, Region, Norden, Süden, Osten, Westen, Regierung, Parlament, Bevölkerung
    - Armee
  landtag: [Fraktion, Ausschuss, Abgeordnete, Opposition, Plenum, Kammer]
  laptop: [Bildschirm, Tastatur, Maus, Prozessor, Festplatte, Speicher, Akku, Software, Betriebssystem]
  lastwagen:
    - Motor, Rad, Reifen, Bremse, Lenkrad, Tür, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  lied: [Strophe, Refrain, Vers, Zeile, Melodie, Text]
  lkw:
    - Motor, Rad, Reifen, Bremse, Lenkrad, Tür, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  mannschaft: [Spieler, Trainer, Kapitän, Torwart, Abwehr]
  mantel: [Ärmel, Kragen, Knopf, Tasche, Saum]
  meer: [Ufer, Küste, Strand, Bucht, Grund, Oberfläche, Welle, Wasser]
  meisterschaft: [Runde, Finale, Halbfinale, Vorrunde, Spiel]
  mensch: [Kopf, Hals, Arm, Bein, Hand, Fuß, Brust, Bauch, Rücken, Haut, Herz]
  messer: [Klinge, Griff, Spitze]
  militär: [Soldat, Offizier, Truppe, Einheit, Division, General]
  motor: [Kolben, Zylinder, Ventil, Zündkerze]
  motorrad: [Lenker, Sattel, Pedal, Kette, Rahmen, Reifen, Bremse, Vorderrad, Hinterrad]
  mund: [Lippe, Zunge, Zahn]
  museum: [Sammlung, Ausstellung, Saal, Exponat, Eingang]
  oper: [Bühne, Saal, Vorhang, Loge, Foyer, Leinwand, Kasse]
  orchester: [Musiker, Dirigent, Sänger]
  organisation: [Vorstand, Mitglied, Vorsitzende, Präsident]
  ort: [Kirche, Straße, Platz, Rathaus, Haus, Ortsteil, Einwohner]
  ozean: [Ufer, Küste, Strand, Bucht, Grund, Oberfläche, Welle, Wasser]
  palast: [Turm, Mauer, Tor, Graben, Hof, Saal, Kapelle, Flügel, Park, Fassade]
  park: [Rasen, Beet, Baum, Hecke, Zaun, Teich, Weg, Bank]
  parlament: [Fraktion, Ausschuss, Abgeordnete, Opposition, Plenum, Kammer]
  partei: [Vorstand, Präsidium, Fraktion, Basis, Flügel, Landesverband, Mitglied, Vorsitzende]
  pferd: [Kopf, Fell, Schwanz, Bein, Maul, Ohr, Pfote]
  pflanze: [Blüte, Blatt, Stängel, Wurzel, Knospe, Samen, Frucht]
  pistole: [Lauf, Abzug, Magazin, Kolben]
  pkw:
    - Motor, Rad, Reifen, Bremse, Lenkrad, Tür, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  prozess: [Anklage, Verhandlung, Plädoyer, Urteil]
  rad: [Speiche, Felge, Nabe, Reifen]
  rakete: [Stufe, Triebwerk, Sprengkopf]
  raum: [Wand, Decke, Boden, Fußboden, Tür, Fenster, Ecke, Möbel, Tisch, Stuhl, Lampe, Teppich]
  rechner: [Bildschirm, Tastatur, Maus, Prozessor, Festplatte, Speicher, Akku, Software, Betriebssystem]
  regierung: [Minister, Ministerium, Kanzler, Regierungschef]
  republik:
    - Hauptstadt, Grenze, Küste, Provinz, Region, Norden, Süden, Osten, Westen, Regierung, Parlament, Bevölkerung
    - Armee
  restaurant: [Küche, Tisch, Theke, Speisekarte, Terrasse, Kellner, Koch, Personal]
  roman: [Seite, Kapitel, Titel, Einband, Umschlag, Vorwort, Einleitung, Text, Handlung, Ende]
  saal: [Wand, Decke, Boden, Fußboden, Tür, Fenster, Ecke, Möbel, Tisch, Stuhl, Lampe, Teppich]
  schiff: [Deck, Rumpf, Bug, Heck, Kiel, Mast, Segel, Ruder, Anker, Kabine, Brücke, Maschinenraum, Besatzung]
  schloss: [Turm, Mauer, Tor, Graben, Hof, Saal, Kapelle, Flügel, Park, Fassade]
  schrank: [Tür, Fach, Schublade]
  schuh: [Sohle, Absatz, Schnürsenkel]
  schule: [Klasse, Klassenzimmer, Schulhof, Turnhalle, Aula, Lehrer, Schüler, Direktor]
  schwert: [Klinge, Griff, Spitze]
  see: [Ufer, Küste, Strand, Bucht, Grund, Oberfläche, Welle, Wasser]
  sessel: [Lehne, Bein, Sitz, Polster]
  smartphone: [Display, Bildschirm, Akku, Taste, Hörer, Kamera]
  sofa: [Lehne, Bein, Sitz, Polster]
  spiel: [Halbzeit, Runde, Verlängerung, Tor]
  staat:
    - Hauptstadt, Grenze, Küste, Provinz, Region, Norden, Süden, Osten, Westen, Regierung, Parlament, Bevölkerung
    - Armee
  stadion: [Tribüne, Spielfeld, Rasen, Kabine]
  stadt:
    - Zentrum, Innenstadt, Altstadt, Stadtteil, Viertel, Bezirk, Vorort, Straße, Platz, Rathaus, Bahnhof, Flughafen
    - Hafen, Park, Markt, Einwohner
  stiefel: [Sohle, Absatz, Schnürsenkel]
  strauch: [Stamm, Ast, Zweig, Blatt, Wurzel, Krone, Rinde, Frucht]
  straße: [Fahrbahn, Spur, Gehweg, Bürgersteig, Kreuzung, Kurve, Ausfahrt, Rand]
  studie: [Titel, Überschrift, Absatz, Abschnitt, Satz, Einleitung, Schluss, Anhang]
  stuhl: [Lehne, Bein, Sitz, Polster]
  supermarkt: [Kasse, Regal, Schaufenster, Theke, Lager]
  tag: [Morgen, Vormittag, Mittag, Nachmittag, Abend, Nacht, Stunde]
  tagung: [Sitzung, Vortrag, Eröffnung, Abschluss]
  taxi:
    - Motor, Rad, Reifen, Bremse, Lenkrad, Tür, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  team: [Spieler, Trainer, Kapitän, Torwart, Abwehr]
  telefon: [Display, Bildschirm, Akku, Taste, Hörer, Kamera]
  text: [Titel, Überschrift, Absatz, Abschnitt, Satz, Einleitung, Schluss, Anhang]
  theater: [Bühne, Saal, Vorhang, Loge, Foyer, Leinwand, Kasse]
  tier: [Kopf, Fell, Schwanz, Bein, Maul, Ohr, Pfote]
  tisch: [Platte, Bein, Kante, Schublade]
  treppe: [Stufe, Geländer, Absatz]
  turnier: [Runde, Finale, Halbfinale, Vorrunde, Spiel]
  tür: [Klinke, Schloss, Rahmen, Schwelle, Griff, Scharnier]
  uhr: [Zeiger, Zifferblatt, Armband, Uhrwerk]
  universität: [Fakultät, Institut, Campus, Bibliothek, Hörsaal, Mensa, Professor, Student, Rektor]
  unternehmen:
    - Vorstand, Aufsichtsrat, Geschäftsführung, Abteilung, Sparte, Filiale, Werk, Zentrale, Belegschaft, Betriebsrat
    - Mitarbeiter, Chef
  verband: [Vorstand, Mitglied, Vorsitzende, Präsident]
  verein: [Vorstand, Mitglied, Vorsitzende, Präsident]
  verfassung: [Artikel, Paragraf, Klausel, Absatz, Präambel, Bestimmung]
  vertrag: [Artikel, Paragraf, Klausel, Absatz, Präambel, Bestimmung]
  villa:
    - Dach, Wand, Mauer, Fassade, Tür, Fenster, Eingang, Treppe, Treppenhaus, Keller, Dachboden, Zimmer, Raum, Küche
    - Bad, Flur, Etage, Stockwerk, Erdgeschoss, Balkon, Terrasse, Garten, Garage, Schornstein, Fundament, Heizung
    - Aufzug
  vogel: [Flügel, Schnabel, Feder, Gefieder, Kralle]
  vulkan: [Gipfel, Hang, Fuß, Grat, Tal, Pass, Krater]
  waffe: [Lauf, Abzug, Magazin, Kolben]
  wagen:
    - Motor, Rad, Reifen, Bremse, Lenkrad, Tür, Fenster, Sitz, Dach, Kofferraum, Motorhaube, Windschutzscheibe
    - Scheinwerfer, Getriebe, Tank, Auspuff, Batterie, Karosserie, Kennzeichen
  wahl: [Wahlgang, Stichwahl, Wahlkampf, Auszählung]
  wald: [Baum, Lichtung, Unterholz, Rand]
  woche: [Tag, Wochenende]
  wohnhaus:
    - Dach, Wand, Mauer, Fassade, Tür, Fenster, Eingang, Treppe, Treppenhaus, Keller, Dachboden, Zimmer, Raum, Küche
    - Bad, Flur, Etage, Stockwerk, Erdgeschoss, Balkon, Terrasse, Garten, Garage, Schornstein, Fundament, Heizung
    - Aufzug
  wohnung: [Zimmer, Küche, Bad, Wohnzimmer, Schlafzimmer, Flur, Balkon, Tür, Fenster, Heizung, Toilette]
  yacht: [Deck, Rumpf, Bug, Heck, Kiel, Mast, Segel, Ruder, Anker, Kabine, Brücke, Maschinenraum, Besatzung]
  zeitschrift: [Artikel, Seite, Ausgabe, Schlagzeile, Titelseite, Anzeige]
  zeitung: [Artikel, Seite, Ausgabe, Schlagzeile, Titelseite, Anzeige]
  zimmer: [Wand, Decke, Boden, Fußboden, Tür, Fenster, Ecke, Möbel, Tisch, Stuhl, Lampe, Teppich]
  zug: [Lokomotive, Lok, Waggon, Wagen, Abteil, Tür]
wordnet:
  - inherited meronyms of each noun, usual senses only, single words only
