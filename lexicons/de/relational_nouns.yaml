about: Nouns that need a second thing, as a friend is somebody's and an edge is something's (Hou et al. 2018, f5).
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
words:
  - Teil, Stück, Abschnitt, Bestandteil, Element, Mitglied, Rest, Mehrheit, Minderheit, Hälfte, Spitze, Seite, Rand
  - Ende, Mitte, Zentrum, Oberfläche, Ecke, Kern, Inneres, Innere, Anfang, Beginn, Auftakt, Abschluss, Schluss
  - Verlauf, Höhepunkt, Umgebung, Nähe
  - Ursache, Wirkung, Auswirkung, Grund, Anlass, Auslöser, Hintergrund, Ergebnis, Resultat, Folge, Konsequenz, Zweck
  - Ziel, Quelle, Ursprung, Herkunft, Lösung, Antwort, Reaktion, Begründung, Erklärung, Beweis, Beleg, Hinweis
  - Einfluss, Nutzen, Vorteil, Nachteil, Risiko, Alternative, Ausnahme, Unterschied, Voraussetzung, Bedingung
  - Grundlage, Motiv, Schaden, Erfolg, Kritik, Zustimmung, Ablehnung, Widerstand, Entscheidung, Einigung, Frist
  - Termin
  - Preis, Kosten, Wert, Größe, Länge, Breite, Höhe, Tiefe, Gewicht, Alter, Form, Farbe, Name, Titel, Zahl, Anzahl
  - Menge, Anteil, Quote, Rate, Niveau, Qualität, Geschwindigkeit, Temperatur, Dauer, Umfang, Ausmaß, Standort
  - Inhalt, Thema, Bedeutung, Einzelheit, Detail, Merkmal, Eigenschaft, Aspekt, Version, Fassung, Umsatz, Gewinn
  - Verlust, Erlös, Zustand, Struktur, Funktion, Aufgabe
  - Autor, Autorin, Verfasser, Verfasserin, Besitzer, Besitzerin, Eigentümer, Eigentümerin, Leiter, Leiterin, Chef
  - Chefin, Führung, Leitung, Vorsitzende, Vorsitzender, Vorsitzenden, Sprecher, Sprecherin, Vertreter, Vertreterin
  - Sieger, Siegerin, Gewinner, Gewinnerin, Verlierer, Verliererin, Opfer, Täter, Täterin, Zeuge, Zeugin, Bewohner
  - Bewohnerin, Einwohner, Einwohnerin, Bürger, Bürgerin, Kunde, Kundin, Nutzer, Nutzerin, Teilnehmer, Teilnehmerin
  - Besucher, Besucherin, Zuschauer, Zuschauerin, Gegner, Gegnerin, Rivale, Rivalin, Konkurrent, Konkurrentin, Feind
  - Feindin, Verbündete, Verbündeter, Verbündeten, Anhänger, Anhängerin, Befürworter, Befürworterin, Kritiker
  - Kritikerin, Nachfolger, Nachfolgerin, Vorgänger, Vorgängerin, Arbeitgeber, Arbeitgeberin, Mitarbeiter
  - Mitarbeiterin, Veranstalter, Veranstalterin, Hersteller, Herstellerin, Betreiber, Betreiberin, Insasse, Insassin
  - Passagier, Passagierin, Fahrer, Fahrerin, Freund, Freundin, Nachbar, Nachbarin, Kollege, Kollegin, Partner
  - Partnerin, Mutter, Vater, Eltern, Sohn, Tochter, Bruder, Schwester, Ehemann, Ehefrau, Angehörige, Angehöriger
  - Angehörigen
except:
  - Bachelor, Bankert, Bey, Brand, Erdkunde, Exekutive, Freimaurer, Frühstück, Gattinnenmord, Gegenteil, Geizhals
  - Geizkragen, Grande, Grundstück, Hornträger, Jakob, Konfuzianer, Konfuzianerin, Legende, Mittelalter, Plattform
  - Reform, Republikaner, Schalter, Schwert, Sekunde, Sozialist, Spende, Strand, Uniform, Urkunde, Urteil, Wende
  - Wochenende, Übermensch
wordnet:
  - hyponyms of Verwandter and Freund and Anführer and Besitzer and Mitglied, usual senses only, single words only
