about: What every state has; named alone, it is that of the country at hand.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - Regierung, Parlament, Kongress, Senat, Kabinett, Opposition, Behörde, Ministerium, Justiz, Nationalversammlung
  - Repräsentantenhaus, Unterhaus, Armee, Militär, Marine, Luftwaffe, Streitkraft, Streitkräfte, Sicherheitskraft
  - Sicherheitskräfte, Polizei, Geheimdienst, Küstenwache, Staatsanwaltschaft, Verfassungsgericht, Zentralbank
  - Notenbank, Wahlkommission, Verfassung, Wirtschaft, Bevölkerung, Bürger, Einwohner, Bewohner, Wähler
  - Wahlberechtigte, Wahlberechtigter, Volk, Regime, Präsident, Präsidentin, Staatschef, Regierungschef
  - Staatsoberhaupt, Premier, Minister, Ministerin, König, Königin, Kaiser, Gouverneur, Bürgermeister, Bürgermeisterin
  - Währung, Hauptstadt, Grenze, Landesteil, Staatshaushalt, Bruttoinlandsprodukt, Präsidentenwahl
  - Präsidentschaftswahl, Parlamentswahl, Staatsfernsehen, Landesinnere, Regierungspartei, Oppositionspartei
  - Regierungstruppe, Regierungssprecher, Nachbarland, Nachbarstaat, Arbeitsmarkt, Arbeitslosigkeit, Konjunktur
  - Einwohnerzahl, Amtssprache, Unabhängigkeit, Bürgerkrieg, Landtag, Stadtteil, Innenstadt, Altstadt, Rathaus
  - Hauptbahnhof, Stadtverwaltung, Stadtrat, Stadtgebiet, Stadtzentrum, Stadtrand, Klima, Landessprache, Staatsgebiet
  - Volkszählung, Landeshauptmann, Landrat, Ministerpräsident, Premierminister
except:
  - Bundesregierung, Bundespräsident, Bundesminister, Bundeswehr, Bundespolizei, Bundesverfassungsgericht, Obergrenze
  - Untergrenze, Altersgrenze, Weltwirtschaft, Landwirtschaft, Weltbevölkerung
