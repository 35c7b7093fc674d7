about: Everyday scenes. Each group names some kinds of thing, and lists who and what belongs to them.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
groups:
  Wahl, Abstimmung, Referendum, Volksentscheid, Urnengang:
    - Beteiligung, Wahllokal, Kandidat, Ergebnis, Sieger, Wahlkampf, Auszählung, Stimme, Boykott, Stichwahl, Ausgang
    - Hochrechnung, Prognose, Stimmzettel
  Spiel, Partie, Turnier, Meisterschaft, EM, WM, Pokal, Cup, Rennen, Wettbewerb, Wettkampf, Liga:
    - Sieger, Verlierer, Spieler, Schiedsrichter, Tor, Treffer, Minute, Halbzeit, Runde, Finale, Endspiel, Medaille
    - Titel, Gegner, Zuschauer, Stadion, Durchgang, Sieg, Elfmeter, Ausgleich, Verlängerung, Tabelle, Titelverteidiger
  Prozess, Verfahren, Gericht, Gerichtshof, Klage, Tribunal:
    - Richter, Geschworene, Angeklagte, Angeklagter, Kläger, Staatsanwalt, Anklage, Verteidigung, Verteidiger
    - Urteil, Zeuge, Berufung, Revision, Kammer
  Verhandlung, Gespräch, Streit, Konflikt, Treffen, Konferenz, Gipfel, Tagung, Parteitag, Sitzung:
    - Teilnehmer, Tagesordnung, Runde, Angebot, Einigung, Kompromiss, Abschluss, Veranstalter, Redner, Gastgeber
    - Tarifpartei, Unterhändler, Schlichtung, Abschlusserklärung
  Industrie, Branche, Gewerbe, Handwerk:
    - Arbeitgeber, Gewerkschaft, Arbeitnehmer, Beschäftigte, Beschäftigter, Betrieb
  Protest, Demonstration, Kundgebung, Streik:
    - Demonstrant, Veranstalter, Organisator, Transparent, Teilnehmer
  Verkauf, Kauf, Übernahme, Versteigerung, Auktion:
    - Preis, Käufer, Verkäufer, Vertrag, Kosten, Gebot
  Anschlag, Angriff, Überfall, Mord, Attentat, Einbruch, Diebstahl, Entführung:
    - Opfer, Täter, Angreifer, Attentäter, Verdächtige, Motiv, Waffe, Zeuge, Ermittlung, Ermittler, Beute, Tatort
  Unfall, Unglück, Absturz, Beben, Brand, Feuer, Explosion, Hochwasser, Sturm, Katastrophe:
    - Opfer, Überlebende, Verletzte, Tote, Ursache, Schaden, Wrack, Trümmer, Retter, Rettungskraft, Epizentrum
  Krieg, Schlacht:
    - Feind, Front, Soldat, Truppe, Waffenstillstand
  Börse, Aktienmarkt:
    - Handel, Handelsschluss, Anleger, Händler, Kurs
  Gesetz, Vertrag, Abkommen, Resolution:
    - Entwurf, Text, Laufzeit, Unterzeichnung, Ratifizierung, Regelung, Wortlaut
  Buch, Roman, Geschichte, Erzählung, Artikel, Gedicht, Aufsatz:
    - Autor, Autorin, Verfasser, Leser, Titel, Kapitel, Handlung, Ende, Schluss, Umschlag, Erzähler, Verlag, Held
  Film, Stück, Oper, Musical, Serie:
    - Regisseur, Regisseurin, Schauspieler, Darsteller, Handlung, Szene, Drehbuch, Publikum, Ende, Premiere, Musik
  Konzert, Festival, Aufführung:
    - Publikum, Bühne, Band, Sänger, Sängerin, Karte, Musik, Veranstalter, Zugabe, Dirigent, Orchester
  Lied, Album:
    - Text, Refrain, Melodie, Sänger, Strophe
  Studie, Experiment, Umfrage, Untersuchung:
    - Ergebnis, Teilnehmer, Methode, Stichprobe, Autor, Forscher, Befragte, Proband
  Restaurant, Café, Lokal, Kneipe, Gasthaus:
    - Kellner, Kellnerin, Speisekarte, Essen, Koch, Rechnung, Bedienung, Tisch, Wirt, Gast, Küche
  Hotel, Pension, Herberge:
    - Zimmer, Lobby, Rezeption, Gast, Personal, Frühstück, Pool, Bett
  Laden, Geschäft, Supermarkt:
    - Kassierer, Kassiererin, Kunde, Inhaber, Regal, Theke, Kasse, Verkäufer, Verkäuferin
  Schule, Klasse, Kurs, Universität, Hochschule:
    - Lehrer, Lehrerin, Student, Schüler, Rektor, Klassenzimmer, Prüfung, Professor, Campus, Unterricht
  Krankenhaus, Klinik, Praxis:
    - Arzt, Ärztin, Pfleger, Patient, Chirurg, Station, Wartezimmer
  Kirche, Dom, Kapelle:
    - Pfarrer, Priester, Altar, Gemeinde, Gläubige, Glocke, Orgel, Turm
  Hochzeit, Party, Feier, Fest, Beerdigung:
    - Gast, Braut, Bräutigam, Gastgeber, Torte, Musik, Einladung
  Auto, Wagen, Bus, Taxi, Lkw:
    - Fahrer, Fahrerin, Fahrgast, Motor, Sitz, Rad, Tür, Reifen, Bremse, Fenster, Kofferraum, Scheibe, Batterie
  Zug, Bahn:
    - Lokführer, Schaffner, Fahrgast, Waggon, Sitz, Abteil, Fahrkarte
  Flugzeug, Flug, Maschine, Hubschrauber:
    - Pilot, Besatzung, Passagier, Kabine, Cockpit, Flügel, Triebwerk, Landung, Insasse
  Flughafen:
    - Flugverkehr, Gelände, Terminal, Landebahn, Startbahn
  Schiff, Boot, Fähre, Frachter:
    - Kapitän, Besatzung, Deck, Matrose, Passagier, Kabine, Rumpf, Mast, Ladung, Segel
  Stadt, Dorf, Ort:
    - Bürgermeister, Bürgermeisterin, Bewohner, Einwohner, Straße, Zentrum, Innenstadt, Vorort, Stadtrand, Rathaus
  Mannschaft, Team, Verein:
    - Trainer, Spieler, Kapitän, Fan, Torwart
  Haus, Wohnung:
    - Miete, Vermieter, Vermieterin, Mieter, Besitzer, Nachbar, Garten
  Handy, Telefon, Laptop, Computer, Kamera, Tablet:
    - Akku, Bildschirm, Tastatur, Ladegerät, Display, Objektiv, Software
  Brief, Mail, Paket, Nachricht:
    - Absender, Empfänger, Umschlag, Adresse, Anhang, Unterschrift, Briefmarke
  Flasche, Glas, Kiste, Topf, Pfanne:
    - Deckel, Etikett, Boden, Inhalt, Griff, Korken
  Kuchen, Torte, Brot, Pizza:
    - Teig, Kruste, Füllung, Glasur, Belag, Rezept, Zutat
