about: Posts that somebody holds in an organization.
source: Written for rulebridge (MIT).
words:
  - Vorsitzende, Vorsitzender, Vorsitzenden, Präsident, Präsidentin, Chef, Chefin, Direktor, Direktorin, Leiter
  - Leiterin, Geschäftsführer, Geschäftsführerin, Manager, Managerin, Vorstand, Gründer, Gründerin, Inhaber
  - Inhaberin, Eigentümer, Eigentümerin, Besitzer, Besitzerin, Betreiber, Betreiberin, Anführer, Anführerin
  - Parteiführer, Parteiführerin, Fraktionsführer, Fraktionsführerin, Rektor, Rektorin, Dekan, Dekanin, Intendant
  - Intendantin, Kanzler, Kanzlerin, Minister, Ministerin, Bürgermeister, Bürgermeisterin, Sekretär, Sekretärin
  - Schatzmeister, Schatzmeisterin, Stellvertreter, Stellvertreterin, Vize, Assistent, Assistentin, Berater
  - Beraterin, Referent, Referentin, Koordinator, Koordinatorin, Kommissar, Kommissarin, Beauftragte, Beauftragter
  - Beauftragten, Funktionär, Funktionärin
  - Sprecher, Sprecherin, Vertreter, Vertreterin, Delegierte, Delegierter, Delegierten, Abgeordnete, Abgeordneter
  - Abgeordneten, Unterhändler, Unterhändlerin, Mitarbeiter, Mitarbeiterin, Angestellte, Angestellter, Angestellten
  - Beschäftigte, Beschäftigter, Beschäftigten, Beamte, Beamter, Beamten, Beamtin, Arbeiter, Arbeiterin, Personal
  - Belegschaft, Praktikant, Praktikantin, Lehrling, Auszubildende, Auszubildender, Auszubildenden, Buchhalter
  - Buchhalterin, Kassierer, Kassiererin, Analyst, Analystin, Volkswirt, Volkswirtin, Ingenieur, Ingenieurin
  - Techniker, Technikerin, Experte, Expertin
  - Redakteur, Redakteurin, Herausgeber, Herausgeberin, Verleger, Verlegerin, Korrespondent, Korrespondentin
  - Reporter, Reporterin, Moderator, Moderatorin, Produzent, Produzentin, Regisseur, Regisseurin, Kurator, Kuratorin
  - Bibliothekar, Bibliothekarin, Dirigent, Dirigentin
  - Professor, Professorin, Dozent, Dozentin, Lehrer, Lehrerin, Trainer, Trainerin, Kapitän, Kapitänin, Torwart
  - Torhüter, Torhüterin, Schiedsrichter, Schiedsrichterin
  - Kommandeur, Kommandeurin, Kommandant, Kommandantin, Befehlshaber, Befehlshaberin, General, Oberst, Offizier
  - Offizierin, Admiral, Inspekteur, Inspekteurin, Anwalt, Anwältin, Richter, Richterin
  - Pfarrer, Pfarrerin, Pastor, Pastorin, Priester, Priesterin, Bischof, Bischöfin, Abt, Äbtissin, Rabbiner
  - Rabbinerin, Imam, Koch, Köchin, Kellner, Kellnerin, Hausmeister, Hausmeisterin, Pförtner, Pförtnerin, Wärter
  - Wärterin, Arzt, Ärztin, Pilot, Pilotin
except:
  - Autopilot, Begleiter, Blitzableiter, Fernsprecher, Gleiter, Halbleiter, Lautsprecher, Ruhestand, Strickleiter
  - Tonleiter, Trichter, Trittleiter
germanet:   # Pagel 2018, section 5.1.3, rule 4
  - hyponyms of Berufstätiger and Vorgesetzter and professioneller Mensch
