about: Political bodies and events that belong to one state.
source: Written for rulebridge (MIT).
words:
  - Regierung, Kabinett, Regime, Koalition, Opposition, Parlament, Senat, Kongress, Repräsentantenhaus
  - Abgeordnetenhaus, Unterhaus, Oberhaus, Nationalversammlung, Bundestag, Bundesrat, Landtag, Ministerium
  - Kanzleramt, Präsidialamt, Präsidentschaft, Staatsführung, Monarchie, Junta, Verfassung, Justiz
  - Verfassungsgericht, Zentralbank, Notenbank, Behörde
  - Wahl, Wahlkampf, Wahlbeteiligung, Wahlkommission, Referendum, Volksabstimmung, Volksentscheid, Wähler
  - Regierungspartei, Oppositionspartei, Gesetzgebung, Putsch, Staatsstreich
  - Armee, Militär, Marine, Luftwaffe, Streitkräfte, Streitkraft, Sicherheitskräfte, Sicherheitskraft, Polizei
  - Geheimdienst, Bevölkerung, Staatsfernsehen, Staatshaushalt
except:
  - Auswahl, Berufswahl, Fachkongress, Heilsarmee, Partnerwahl, Vorwahl, Weltbevölkerung, Wortwahl
germanet:   # Pagel 2018, section 5.1.3, rule 11
  - hyponyms of staatliche Institution and Politik
