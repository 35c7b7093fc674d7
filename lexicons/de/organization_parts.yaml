about: The people and bodies that make up an organisation.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - Mitglied, Mitarbeiter, Belegschaft, Beschäftigte, Beschäftigter, Angestellte, Personal, Management, Vorstand
  - Aufsichtsrat, Betriebsrat, Geschäftsführung, Geschäftsleitung, Führung, Spitze, Präsidium, Basis, Fraktion
  - Vorsitz, Vorsitzende, Vorsitzender, Chef, Chefin, Geschäftsführer, Direktor, Gründer, Sprecher, Sprecherin
  - Delegierte, Delegierter, Aktionär, Aktie, Zentrale, Hauptsitz, Tochtergesellschaft, Filiale, Abteilung, Parteitag
  - Hauptversammlung, Generalsekretär, Schatzmeister, Umsatz, Gewinn, Kunde, Eigentümer, Gläubiger, Konkurrent
  - Konkurrenz, Standort, Sparte, Bilanz, Absatz, Erlös, Aktienkurs, Geschäftsjahr, Stellenabbau, Nutzer, Trainer
  - Manager, Spitzenkandidat, Obmann
except:
  - Einführung, Durchführung, Entführung, Ausführung, Aufführung, Regierungschef, Staatschef, Regierungssprecher
