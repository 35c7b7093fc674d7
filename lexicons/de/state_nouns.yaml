about: What every state has; named alone, it is that of the country at hand.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - Regierung, Parlament, Kongress, Senat, Kabinett, Opposition, Behörde, Ministerium, Justiz, Nationalversammlung
  - Armee, Militär, Marine, Luftwaffe, Streitkraft, Streitkräfte, Sicherheitskraft, Sicherheitskräfte, Polizei
  - Geheimdienst, Küstenwache, Staatsanwaltschaft, Verfassungsgericht, Zentralbank, Notenbank, Wahlkommission
  - Verfassung, Wirtschaft, Bevölkerung, Bürger, Einwohner, Wähler, Wahlberechtigte, Wahlberechtigter, Volk
  - Regime, Präsident, Präsidentin, Staatschef, Regierungschef, Staatsoberhaupt, Premier, Minister, König, Königin
  - Währung, Hauptstadt, Grenze, Landesteil, Staatsverschuldung, Staatshaushalt, Bruttoinlandsprodukt
  - Präsidentenwahl, Parlamentswahl, Staatsfernsehen, Staatsangestellte, Landesinnere
except:
  - Bundesregierung, Bundespräsident, Bundesminister, Bundeswehr, Bundespolizei, Bundesverfassungsgericht, Obergrenze
  - Untergrenze, Altersgrenze, Weltwirtschaft, Landwirtschaft, Weltbevölkerung
