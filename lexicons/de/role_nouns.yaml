about: >-
  Nouns for people in a social role or occupation. An open stand-in for the General Inquirer's Role category (Hou et
  al. 2018, f6).
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
words:
  - Schauspieler, Schauspielerin, Autor, Autorin, Schriftsteller, Schriftstellerin, Dichter, Dichterin, Künstler
  - Künstlerin, Maler, Malerin, Musiker, Musikerin, Sänger, Sängerin, Komponist, Komponistin, Regisseur, Regisseurin
  - Journalist, Journalistin, Redakteur, Redakteurin, Reporter, Reporterin, Fotograf, Fotografin, Architekt
  - Architektin, Ingenieur, Ingenieurin, Techniker, Technikerin, Arzt, Ärztin, Pfleger, Pflegerin, Krankenschwester
  - Apotheker, Apothekerin, Patient, Patientin, Lehrer, Lehrerin, Erzieher, Erzieherin, Student, Studentin, Schüler
  - Schülerin, Professor, Professorin, Wissenschaftler, Wissenschaftlerin, Forscher, Forscherin, Experte, Expertin
  - Gutachter, Gutachterin
  - Anwalt, Anwältin, Richter, Richterin, Verteidiger, Verteidigerin, Zeuge, Zeugin, Angeklagte, Angeklagter
  - Angeklagten, Kläger, Klägerin, Opfer, Täter, Täterin, Verdächtige, Verdächtiger, Verdächtigen, Häftling
  - Gefangene, Gefangener, Gefangenen, Ermittler, Ermittlerin, Polizist, Polizistin, Soldat, Soldatin, Offizier
  - Offizierin, General, Kommandeur, Kommandeurin, Wächter, Wächterin, Feuerwehrmann, Sanitäter, Sanitäterin, Helfer
  - Helferin, Retter, Retterin
  - Fahrer, Fahrerin, Passagier, Passagierin, Pilot, Pilotin, Kapitän, Kapitänin, Matrose, Schaffner, Schaffnerin
  - Bauer, Bäuerin, Landwirt, Landwirtin, Fischer, Fischerin, Jäger, Jägerin, Gärtner, Gärtnerin, Handwerker
  - Handwerkerin, Bäcker, Bäckerin, Metzger, Metzgerin, Koch, Köchin, Kellner, Kellnerin, Wirt, Wirtin, Friseur
  - Friseurin, Mechaniker, Mechanikerin, Arbeiter, Arbeiterin, Arbeitgeber, Arbeitgeberin, Arbeitnehmer
  - Arbeitnehmerin, Angestellte, Angestellter, Angestellten, Beamte, Beamter, Beamten, Beamtin, Mitarbeiter
  - Mitarbeiterin, Diener, Dienerin, Sekretär, Sekretärin, Assistent, Assistentin, Berater, Beraterin
  - Unternehmer, Unternehmerin, Händler, Händlerin, Kaufmann, Kauffrau, Besitzer, Besitzerin, Eigentümer
  - Eigentümerin, Mieter, Mieterin, Vermieter, Vermieterin, Käufer, Käuferin, Verkäufer, Verkäuferin, Kunde, Kundin
  - Verbraucher, Verbraucherin, Investor, Investorin, Anleger, Anlegerin, Aktionär, Aktionärin, Gläubiger
  - Gläubigerin, Schuldner, Schuldnerin, Manager, Managerin, Direktor, Direktorin, Chef, Chefin, Leiter, Leiterin
  - Führer, Führerin, Vorsitzende, Vorsitzender, Vorsitzenden, Sprecher, Sprecherin, Vertreter, Vertreterin, Mitglied
  - Politiker, Politikerin, Präsident, Präsidentin, Minister, Ministerin, Kanzler, Kanzlerin, Bürgermeister
  - Bürgermeisterin, Abgeordnete, Abgeordneter, Abgeordneten, Diplomat, Diplomatin, Botschafter, Botschafterin, König
  - Königin, Kaiser, Kaiserin, Fürst, Fürstin, Kandidat, Kandidatin, Wähler, Wählerin, Bürger, Bürgerin, Einwohner
  - Einwohnerin, Bewohner, Bewohnerin, Pfarrer, Pfarrerin, Priester, Priesterin, Bischof, Mönch, Nonne
  - Gast, Gastgeber, Gastgeberin, Besucher, Besucherin, Spieler, Spielerin, Sportler, Sportlerin, Trainer, Trainerin
  - Fan, Leser, Leserin, Zuschauer, Zuschauerin, Hörer, Hörerin, Redner, Rednerin, Teilnehmer, Teilnehmerin
  - Freiwillige, Freiwilliger, Freiwilligen
except:
  - Aggressor, Bachelor, Bey, Daniel, Drucker, Egger, Erdkunde, Exekutive, Flugzeugträger, Grande, Halbleiter
  - Kopfhörer, Lautsprecher, Macher, Ober, Plattenspieler, Reiseführer, Republikaner, Sekunde, Sozialist, Spinner
  - Trichter, Urkunde, Vorbild
wordnet:
  - hyponyms of Arbeiter and Anführer and Schöpfer and Experte and Wissenschaftler, usual senses only, single words only
