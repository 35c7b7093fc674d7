about: Nouns that are mostly bridging anaphors where they stand without an argument.
source: Counted in model-labelled links by lexicons/count_links.py, then read. docs/lexicons.md gives the texts.
words:
  - abgeordneter, adresse, amt, angebot, anstieg, anzeige, arbeiter, arbeitnehmer, arbeitsmarkt, auflage, augenzeuge
  - aussehen, aussengrenze, aussenminister, ball, basis, bau, baubeginn, bauzeit, befragter, beginn, begründung
  - behandlung, behörde, besitzer, besucher, beteiligter, betroffener, bevölkerung, bewohner, bezirk, blüte, bord
  - brust, budget, bündnispartner, bürger, bürgermeister, definition, durchschnittstemperatur, ecke, eigentümer
  - einwohnerzahl, eltern, ergebnis, ermittlung, export, fan, feind, fenster, festland, finale, finanzministerium
  - flamme, flügel, garten, gebäude, gegend, gegner, gemeinderat, geschäft, gesicht, gewicht, grenze, grossteil, haar
  - hals, hand, hauptbahnhof, hauptstadt, haushalt, hut, innenminister, innenstadt, insasse, instanz, kinn, klima
  - kommune, konjunktur, konkurrent, konkurrenz, konsequenz, kopf, kosten, kriterium, kritiker, krone, kunde, körper
  - küste, landeshauptmann, landesregierung, leser, lippe, mannschaft, material, mehrheit, ministerrat, mitglied
  - mitgliedstaat, motiv, mund, nachbarland, nachbarstaat, nase, niederschlag, norden, nordosten, nordwesten, nutzer
  - ohr, opfer, opposition, organisator, original, osten, parlament, parteispitze, passagier, patient, pilot, plakat
  - plenum, polizei, polizist, provinz, präsident, präsidentenwahl, publikum, qualität, quote, rathaus, referendum
  - reform, regierung, region, rest, resultat, runde, rücken, saal, sachschaden, saison, schliessung, schreiben
  - schulter, schwerpunkt, situation, sitzung, soldat, spieler, staatschef, staatspräsident, stadtteil
  - stadtverwaltung, standort, stirn, süden, tagesordnung, teilnehmer, temperatur, text, titel, tochter, treppe, täter
  - tür, umgebung, umsetzung, unabhängigkeit, unterlage, verbraucher, verfassung, verlängerung, verteidigung, vertrag
  - verwaltung, vorhang, wachstum, wahlgang, wahlkampf, wand, wange, ware, wurzel, wähler, zahl, zeuge, zuschauer
  - änderungsantrag
