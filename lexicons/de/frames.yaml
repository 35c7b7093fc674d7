about: Everyday scenes. Each group names some kinds of thing, and lists who and what belongs to them.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
groups:
  Wahl, Abstimmung, Referendum, Volksentscheid, Urnengang, Votum, Wahlgang:
    - Beteiligung, Wahllokal, Kandidat, Kandidatin, Ergebnis, Resultat, Sieger, Verlierer, Wahlkampf, Auszählung
    - Stimme, Stichwahl, Ausgang, Hochrechnung, Prognose, Stimmzettel, Wähler, Wahlberechtigte, Wahlberechtigter
    - Mehrheit, Mandat, Wahlgang, Runde, Amtsinhaber, Herausforderer, Bewerber, Urne, Wahlkreis, Wahlkommission
    - Enthaltung, Gegenstimme, Favorit
  Spiel, Partie, Match, Finale, Endspiel, Derby, Duell, Begegnung:
    - Sieger, Verlierer, Spieler, Schiedsrichter, Tor, Treffer, Minute, Halbzeit, Hälfte, Pause, Gegner, Zuschauer
    - Stadion, Sieg, Elfmeter, Ausgleich, Verlängerung, Anpfiff, Abpfiff, Schlusspfiff, Führung, Gastgeber, Gast, Ball
    - Satz, Torschütze, Schlussphase, Nachspielzeit, Ergebnis, Regel, Spielfeld, Strafraum, Hausherr, Endstand
    - Entscheidung, Anstoß
  Turnier, Meisterschaft, EM, WM, Pokal, Cup, Weltcup, Rennen, Wettbewerb, Wettkampf, Liga, League, Olympia, Open, Slalom, Abfahrt, Springen, Marathon, Prix:
    - Sieger, Siegerin, Gewinner, Runde, Finale, Endspiel, Medaille, Titel, Gegner, Zuschauer, Durchgang, Sieg
    - Tabelle, Titelverteidiger, Teilnehmer, Favorit, Qualifikation, Gruppe, Platz, Rang, Start, Ziel, Strecke, Etappe
    - Gastgeber, Veranstalter, Saison, Spieltag, Tabellenführer, Spitzenreiter, Meister, Auftakt, Jury, Gold, Silber
    - Bronze, Wertung, Podest, Training, Zweite, Dritte
  Prozess, Verfahren, Gericht, Gerichtshof, Klage, Tribunal, Anklage, Rechtsstreit:
    - Richter, Richterin, Geschworene, Angeklagte, Angeklagter, Kläger, Klägerin, Beklagte, Staatsanwalt
    - Staatsanwältin, Staatsanwaltschaft, Anklage, Verteidigung, Verteidiger, Urteil, Zeuge, Berufung, Revision
    - Kammer, Senat, Anwalt, Plädoyer, Gutachter, Gutachten, Instanz, Verhandlung, Beschuldigte, Vorsitzende
    - Freispruch, Strafmaß, Entscheidung
  Urteil, Beschluss, Entscheidung, Bescheid:
    - Begründung, Richter, Revision, Berufung, Kläger
  Verhandlung, Gespräch, Treffen, Konferenz, Gipfel, Tagung, Parteitag, Sitzung, Kongress, Versammlung, Debatte, Diskussion, Beratung, Klausur, Synode:
    - Teilnehmer, Tagesordnung, Runde, Angebot, Einigung, Kompromiss, Abschluss, Veranstalter, Redner, Gastgeber
    - Unterhändler, Erklärung, Delegierte, Delegierter, Delegation, Ergebnis, Thema, Auftakt, Durchbruch, Protokoll
    - Vorsitz, Beschluss, Antrag, Streitpunkt, Mittelpunkt
  Streit, Konflikt, Auseinandersetzung, Krise:
    - Lösung, Seite, Einigung, Kompromiss, Schlichtung, Vermittler, Vermittlung, Beteiligte, Eskalation, Ursache
    - Auslöser
  Industrie, Branche, Gewerbe, Handwerk:
    - Arbeitgeber, Gewerkschaft, Arbeitnehmer, Beschäftigte, Beschäftigter, Betrieb, Umsatz, Lohn
  Protest, Demonstration, Demo, Kundgebung, Streik, Marsch, Ausstand:
    - Demonstrant, Veranstalter, Organisator, Transparent, Teilnehmer, Plakat, Redner, Menge, Motto, Streikende
    - Parole, Forderung
  Verkauf, Kauf, Übernahme, Versteigerung, Auktion, Fusion, Deal:
    - Preis, Käufer, Verkäufer, Vertrag, Kosten, Gebot, Erlös, Bieter, Interessent, Angebot, Summe
  Anschlag, Angriff, Überfall, Mord, Attentat, Einbruch, Diebstahl, Entführung, Tat, Verbrechen, Raub, Attacke, Schießerei, Amoklauf, Massaker, Geiselnahme:
    - Opfer, Täter, Angreifer, Attentäter, Verdächtige, Verdächtiger, Motiv, Waffe, Zeuge, Ermittlung, Ermittler
    - Beute, Tatort, Tote, Toter, Verletzte, Verletzter, Hintergrund, Drahtzieher, Geisel, Entführer, Leiche
    - Sprengsatz, Bombe, Ziel, Schaden, Fahndung, Mörder, Hintermann, Lösegeld
  Unfall, Unglück, Absturz, Beben, Explosion, Hochwasser, Sturm, Katastrophe, Unwetter, Zusammenstoß, Kollision, Lawine, Flut, Vorfall, Überschwemmung:
    - Opfer, Überlebende, Verletzte, Verletzter, Tote, Toter, Ursache, Schaden, Wrack, Trümmer, Retter, Rettungskraft
    - Einsatzkraft, Helfer, Epizentrum, Vermisste, Bergung, Unfallstelle, Unglücksstelle, Unglücksort, Zeuge, Fahrer
    - Lenker, Ermittlung, Leiche, Stärke, Nachbeben, Aufräumarbeit, Betroffene
  Brand, Feuer:
    - Flamme, Rauch, Ursache, Schaden, Löscharbeit, Opfer, Verletzte, Einsatzkraft, Glut, Asche
  Ermittlung, Razzia, Durchsuchung, Affäre, Skandal:
    - Ermittler, Verdächtige, Beschuldigte, Vorwurf, Verdacht, Fahnder, Aufklärung
  Krieg, Schlacht, Kampf, Gefecht, Offensive:
    - Feind, Front, Soldat, Truppe, Waffenstillstand, Waffenruhe, Opfer, Sieger, Gegner, Niederlage, Sieg, Frieden
    - Zivilist, Tote, Verlust, Streitkraft, Militär, Lösung
  Armee, Militär, Bundeswehr, Heer, Truppe, Streitkraft, Marine:
    - Soldat, Offizier, General, Kommandeur, Einheit, Sprecher, Stützpunkt
  Polizei:
    - Beamte, Beamter, Polizist, Sprecher, Sprecherin, Ermittler, Streife, Einsatzkraft
  Börse, Aktienmarkt, Aktie:
    - Handel, Anleger, Händler, Kurs, Dividende, Index
  Markt, Wirtschaft:
    - Nachfrage, Angebot, Wachstum, Konjunktur, Verbraucher, Wettbewerb, Konkurrenz, Anbieter, Export, Aufschwung
  Gesetz, Vertrag, Abkommen, Resolution, Richtlinie, Verordnung, Verfassung, Novelle, Vereinbarung, Entwurf:
    - Entwurf, Text, Laufzeit, Unterzeichnung, Ratifizierung, Regelung, Wortlaut, Artikel, Paragraph, Paragraf
    - Bestimmung, Klausel, Inkrafttreten, Umsetzung, Verabschiedung, Änderung, Fassung, Vorschrift, Ausnahme, Partner
    - Unterzeichner, Passus
  Parlament, Bundestag, Landtag, Nationalrat, Senat, Ausschuss, Gemeinderat, Stadtrat, Kreistag, Unterhaus:
    - Abgeordnete, Abgeordneter, Fraktion, Plenum, Sitzung, Ausschuss, Mehrheit, Opposition, Sitz, Mandat, Mitglied
    - Debatte, Abstimmung, Parlamentarier, Präsident, Geschäftsordnung, Präsidentin, Partei, Gremium
  Regierung, Kabinett, Koalition:
    - Minister, Ministerin, Ministerium, Opposition, Sprecher, Regierungschef, Partner, Premier, Ressort, Parlament
    - Ministerpräsident, Kritiker, Kanzler
  Ministerium, Behörde, Amt:
    - Minister, Ministerin, Sprecher, Sprecherin, Beamte, Staatssekretär, Leiter, Mitarbeiter
  Union, EU, Gemeinschaft, Nato, Bündnis:
    - Mitgliedstaat, Mitgliedsstaat, Mitgliedsland, Kommission, Rat, Parlament, Erweiterung, Außengrenze, Binnenmarkt
    - Beitritt, Partner, Kommissar, Bürger, Rechnungshof, Vertrag
  Bund:
    - Land, Kommune
  Projekt, Programm, Plan, Vorhaben, Reform, Konzept, Maßnahme, Initiative, Vorschlag, Bau, Sanierung:
    - Kosten, Budget, Ziel, Finanzierung, Umsetzung, Beginn, Start, Phase, Zeitplan, Detail, Einzelheit, Planung
    - Kritiker, Befürworter, Gegner, Investor, Fertigstellung, Arbeit, Schwerpunkt, Kernpunkt, Eckpunkt, Initiator
    - Bauherr, Bauzeit, Teilnehmer, Geld, Bauarbeit, Ablehnung
  Problem, Rätsel, Aufgabe:
    - Lösung, Ursache
  Frage, Anfrage:
    - Antwort
  Buch, Roman, Erzählung, Gedicht, Märchen, Novelle, Comic, Sage:
    - Autor, Autorin, Verfasser, Leser, Titel, Kapitel, Handlung, Ende, Schluss, Umschlag, Erzähler, Verlag, Held
    - Heldin, Figur, Seite, Auflage, Ausgabe, Übersetzung, Vorwort, Text, Inhalt, Protagonist, Band, Vers, Strophe
    - Illustration
  Bericht, Artikel, Aufsatz, Gutachten, Dokument, Papier:
    - Autor, Verfasser, Berichterstatter, Berichterstatterin, Titel, Überschrift, Absatz, Ziffer, Abschnitt, Fazit
    - Schlussfolgerung, Empfehlung, Inhalt, Änderungsantrag, Text
  Zeitung, Zeitschrift, Magazin, Blatt:
    - Leser, Redaktion, Redakteur, Herausgeber, Ausgabe, Auflage, Artikel, Schlagzeile, Titelseite, Abonnent, Verlag
  Film, Stück, Oper, Musical, Serie, Sendung, Show, Komödie, Drama, Video, Krimi:
    - Regisseur, Regisseurin, Regie, Schauspieler, Darsteller, Handlung, Szene, Drehbuch, Publikum, Ende, Premiere
    - Musik, Zuschauer, Rolle, Figur, Folge, Episode, Staffel, Titel, Dreharbeit, Produzent, Moderator, Moderatorin
    - Quote, Ausstrahlung, Uraufführung, Inszenierung, Akt, Held, Fortsetzung, Besetzung, Kritik, Kritiker, Original
  Konzert, Festival, Aufführung, Theater, Kino, Zirkus, Auftritt, Veranstaltung:
    - Publikum, Bühne, Band, Sänger, Sängerin, Karte, Musik, Veranstalter, Zugabe, Dirigent, Orchester, Besucher
    - Zuschauer, Programm, Eintritt, Saal, Vorhang, Applaus, Intendant, Ensemble, Organisator, Leinwand
  Lied, Album, Song, Sinfonie, Hymne:
    - Text, Refrain, Melodie, Sänger, Strophe, Titel, Komponist, Single
  Band, Orchester, Chor:
    - Sänger, Sängerin, Gitarrist, Schlagzeuger, Dirigent, Musiker, Mitglied, Fan, Album
  Bild, Gemälde, Foto, Porträt, Zeichnung, Skulptur, Statue:
    - Maler, Künstler, Fotograf, Rahmen, Hintergrund, Vordergrund, Farbe, Betrachter, Motiv, Original
  Museum, Ausstellung, Galerie, Messe, Zoo:
    - Besucher, Sammlung, Kurator, Exponat, Eintritt, Eingang, Aussteller, Eröffnung, Direktor, Katalog
  Studie, Experiment, Umfrage, Untersuchung, Analyse, Test, Befragung, Erhebung, Versuch:
    - Ergebnis, Resultat, Teilnehmer, Methode, Stichprobe, Autor, Forscher, Wissenschaftler, Wissenschafter, Befragte
    - Befragter, Proband, Daten, Befund, Auswertung, Fazit, Versuchsperson, Erkenntnis, Analyse
  Krankheit, Infektion, Virus, Krebs, Epidemie, Seuche, Grippe, Erkrankung:
    - Symptom, Patient, Behandlung, Therapie, Diagnose, Impfstoff, Impfung, Erreger, Ursache, Verlauf, Betroffene
    - Ausbruch, Ansteckung, Heilung
  Restaurant, Café, Lokal, Kneipe, Gasthaus, Wirtshaus, Bar:
    - Kellner, Kellnerin, Speisekarte, Essen, Koch, Rechnung, Bedienung, Tisch, Wirt, Wirtin, Gast, Küche, Theke
    - Besitzer
  Hotel, Pension, Herberge:
    - Zimmer, Lobby, Rezeption, Gast, Personal, Frühstück, Pool, Bett, Portier
  Laden, Geschäft, Supermarkt, Kaufhaus, Filiale:
    - Kassierer, Kassiererin, Kunde, Inhaber, Regal, Theke, Kasse, Verkäufer, Verkäuferin, Ware, Schaufenster
    - Sortiment, Personal
  Schule, Klasse, Gymnasium, Kindergarten, Kita:
    - Lehrer, Lehrerin, Schüler, Schülerin, Rektor, Direktor, Schulleiter, Klassenzimmer, Prüfung, Unterricht, Eltern
    - Klasse, Erzieherin, Lehrplan, Abitur, Turnhalle, Schulhof
  Universität, Hochschule, Uni, Studium:
    - Student, Studierende, Rektor, Professor, Campus, Fakultät, Institut, Semester, Vorlesung, Absolvent, Hörsaal
  Krankenhaus, Klinik, Praxis, Spital:
    - Arzt, Ärztin, Pfleger, Patient, Chirurg, Station, Wartezimmer, Bett, Schwester, Personal
  Gefängnis, Haftanstalt:
    - Häftling, Insasse, Zelle, Wärter, Gefangene
  Kirche, Dom, Kapelle, Kloster, Tempel, Moschee, Kathedrale:
    - Pfarrer, Priester, Altar, Gemeinde, Gläubige, Glocke, Orgel, Turm, Bischof, Gottesdienst, Kanzel, Chor, Mönch
    - Kuppel, Portal, Diözese, Klerus, Messe
  Hochzeit, Party, Feier, Fest, Beerdigung, Zeremonie:
    - Gast, Braut, Bräutigam, Gastgeber, Torte, Musik, Einladung, Besucher, Sarg, Höhepunkt
  Auszeichnung, Award, Nobelpreis, Oscar, Verleihung:
    - Jury, Preisträger, Gewinner, Verleihung, Kategorie, Nominierung, Laudatio
  Fabrik, Werk, Betrieb, Bergwerk:
    - Arbeiter, Belegschaft, Mitarbeiter, Produktion, Beschäftigte, Maschine, Arbeitsplatz, Schließung
  Reise, Fahrt, Tour, Urlaub, Ausflug, Wanderung, Expedition, Besuch:
    - Ziel, Route, Ankunft, Abfahrt, Rückkehr, Gepäck, Station, Etappe, Rückweg, Gastgeber
  Auto, Wagen, Bus, Taxi, Lkw, Pkw, Fahrzeug, Kutsche, Transporter:
    - Fahrer, Fahrerin, Lenker, Fahrgast, Motor, Sitz, Rad, Tür, Reifen, Bremse, Fenster, Kofferraum, Scheibe
    - Batterie, Insasse, Steuer, Kennzeichen, Kutscher, Tank
  Zug, Bahn:
    - Lokführer, Schaffner, Fahrgast, Waggon, Abteil, Fahrkarte, Reisende, Strecke, Gleis, Fahrplan, Lokomotive
    - Passagier
  Bahnhof:
    - Bahnsteig, Gleis, Halle, Vorplatz, Reisende
  Flugzeug, Flug, Maschine, Hubschrauber, Jet, Airbus, Boeing:
    - Pilot, Besatzung, Crew, Passagier, Kabine, Cockpit, Flügel, Triebwerk, Landung, Start, Insasse, Bord, Wrack
    - Flugschreiber, Absturzstelle
  Flughafen:
    - Terminal, Landebahn, Startbahn, Passagier, Rollfeld, Tower
  Schiff, Boot, Fähre, Frachter, Tanker, Dampfer:
    - Kapitän, Besatzung, Crew, Deck, Matrose, Passagier, Kabine, Rumpf, Mast, Ladung, Segel, Bord, Reederei, Wrack
    - Mannschaft, Bug, Heck, Steuermann, Hafen, Abfahrt
  Rakete, Sonde, Raumschiff, Satellit, Raumfähre:
    - Start, Landung, Besatzung, Astronaut, Umlaufbahn
  Stadt, Dorf, Ort, Gemeinde, Metropole, Kommune:
    - Bürgermeister, Bürgermeisterin, Bewohner, Einwohner, Bürger, Straße, Zentrum, Innenstadt, Altstadt, Vorort
    - Stadtrand, Rathaus, Stadtteil, Ortsteil, Viertel, Verwaltung, Bevölkerung, Bahnhof, Marktplatz, Kirche, Hafen
    - Umgebung, Umland, Stadtrat, Gemeinderat, Stadtverordnete, Bezirk, Stadtgebiet, Haushalt, Gasse, Stadtgrenze
    - Stadtmauer, Wappen, Einwohnerzahl, Einzelhandel, Norden, Süden, Osten, Westen, Gegend, Theater, Schule
    - Kindergarten, Friedhof
  Insel:
    - Küste, Strand, Bewohner, Einwohner, Festland, Hafen, Bevölkerung, Norden, Süden, Osten, Westen, Berg, Klima
    - Inselbewohner
  Meer, See, Fluss, Teich, Bach, Ozean:
    - Wasser, Ufer, Welle, Oberfläche, Strömung, Strand, Küste, Mündung, Quelle, Pegel, Tiefe, Brücke, Lauf, Ebbe
    - Flut, Temperatur
  Berg, Gebirge, Vulkan, Hügel:
    - Gipfel, Hang, Fuß, Tal, Krater, Aufstieg, Spitze, Aussicht
  Wald, Park, Garten:
    - Baum, Weg, Lichtung, Rasen, Bank, Beet, Zaun, Förster, Gärtner
  Straße, Autobahn:
    - Verkehr, Fahrbahn, Anwohner, Gehweg, Kreuzung, Spur, Autofahrer, Ausfahrt, Abschnitt, Anlieger, Bürgersteig
    - Verkehrssicherheit
  Mannschaft, Team, Verein, Klub, Club, Elf:
    - Trainer, Coach, Spieler, Kapitän, Fan, Torwart, Torhüter, Tormann, Stürmer, Verteidiger, Kader, Abwehr, Anhänger
    - Saison, Stadion, Manager
  Haus, Wohnung, Villa, Hütte, Heim:
    - Miete, Vermieter, Vermieterin, Mieter, Besitzer, Eigentümer, Bewohner, Nachbar, Garten, Hof, Küche, Zimmer
    - Treppe, Tür, Stube, Flur
  Zimmer, Stube, Saal, Raum, Büro, Kammer, Salon:
    - Tür, Fenster, Wand, Boden, Decke, Tisch, Bett, Stuhl, Ecke, Lampe, Möbel, Teppich, Vorhang, Ofen, Sofa, Schrank
    - Spiegel, Schwelle
  Burg, Schloss, Palast, Festung, Gebäude, Turm:
    - Mauer, Tor, Turm, Eingang, Hof, Architekt, Fassade, Saal, Ruine, Bau, Park, Wache, Diener, Spitze
  Tür, Tor:
    - Schlüssel, Schloss, Klinke, Schwelle, Riegel
  Familie, Paar, Ehe, Eltern:
    - Vater, Mutter, Eltern, Kind, Sohn, Tochter, Mann, Frau, Bruder, Schwester
  Handy, Telefon, Laptop, Computer, Kamera, Tablet, Smartphone, Gerät, Konsole, Notebook, iPhone:
    - Akku, Bildschirm, Tastatur, Ladegerät, Display, Objektiv, Software, Kamera, Prozessor, Speicher, Gehäuse, Nutzer
    - Hersteller, Betriebssystem, Preis, Auflösung, Rückseite, Sensor
  Software, App, Plattform, Website, Webseite, Browser, Netzwerk, Betriebssystem:
    - Nutzer, User, Anwender, Entwickler, Version, Update, Funktion, Oberfläche, Betreiber, Code, Server
  Produkt, Ware, Modell:
    - Preis, Qualität, Hersteller, Kunde, Käufer, Verpackung
  Brief, Mail, Paket, Schreiben:
    - Absender, Empfänger, Umschlag, Adresse, Anhang, Unterschrift, Briefmarke, Inhalt, Antwort, Unterzeichner
    - Verfasser
  Flasche, Glas, Kiste, Topf, Pfanne, Dose, Koffer:
    - Deckel, Etikett, Boden, Inhalt, Griff, Korken, Rand
  Kuchen, Torte, Brot, Pizza, Suppe, Rezept:
    - Teig, Kruste, Füllung, Glasur, Belag, Rezept, Zutat, Geschmack, Zubereitung
  Pflanze, Baum, Blume, Strauch:
    - Blatt, Wurzel, Stängel, Ast, Zweig, Samen, Stamm, Rinde, Blüte, Frucht, Krone, Holz
  Tier, Vogel, Hund, Katze, Pferd, Fisch, Art:
    - Männchen, Weibchen, Jungtier, Fell, Schwanz, Gefieder, Schnabel, Nahrung, Lebensraum, Nest, Beute, Gewicht
    - Körper, Verbreitungsgebiet, Bestand, Besitzer, Reiter, Kopf, Hals, Bein, Rumpf, Schädel, Körperlänge, Haarkleid
    - Fressfeind, Feind, Geburt, Vorfahre, Paarung, Ei, Färbung, Zahn, Rücken
  Sprache, Dialekt:
    - Sprecher, Grammatik, Wortschatz, Aussprache, Schrift
  Wort, Begriff, Name:
    - Bedeutung, Definition, Herkunft, Schreibweise, Etymologie, Verwendung, Sinn
  Haushalt, Budget, Etat:
    - Defizit, Ausgabe, Einnahme, Neuverschuldung, Überschuss, Kürzung
  Steuer, Abgabe:
    - Satz, Einnahme, Steuerzahler
  Unternehmen, Firma, Konzern, Hersteller, Bank, Gesellschaft:
    - Umsatz, Gewinn, Verlust, Kunde, Angestellte, Angestellter, Beschäftigte, Mitarbeiter, Aktie, Aktionär
    - Management, Eigentümer, Gläubiger, Lieferant, Konkurrent, Konkurrenz, Standort, Führungskraft, Personal
    - Sprecher, Gründer, Bilanz, Produktion
  Land, Staat, Republik, Reich, Nation, Königreich, Kolonie, Bundesland, Kanton, Provinz, Region, Landkreis:
    - Regierung, Bevölkerung, Einwohner, Einwohnerzahl, Bewohner, Bürger, Hauptstadt, Grenze, Norden, Süden, Osten
    - Westen, Nordosten, Nordwesten, Südosten, Südwesten, Klima, Fläche, Amtssprache, Landessprache, Verfassung
    - Parlament, Opposition, Polizei, Militär, Behörde, Verwaltung, Wirtschaft, Landwirtschaft, Präsident, König
    - Kaiser, Minderheit, Nachbarland, Nachbarstaat, Staatsgebiet, Territorium, Unabhängigkeit, Ausland, Volk
    - Volkszählung, Landrat, Gemeinde, Kommune
  Partei:
    - Parteichef, Parteitag, Generalsekretär, Anhänger, Wähler, Spitzenkandidat, Spitze
  Fluggesellschaft, Airline:
    - Pilot, Passagier, Flotte, Flugbegleiter
  Klima, Wetter:
    - Temperatur, Niederschlag, Luftfeuchtigkeit, Niederschlagsmenge
  Friedhof, Kirchhof:
    - Grab, Grabstein, Kapelle
  Schuss:
    - Kugel, Schütze, Täter, Waffe
  Verbot:
    - Strafe, Ausnahme, Verstoß
  Strom, Öl, Gas, Benzin:
    - Preis, Verbraucher, Verbrauch
