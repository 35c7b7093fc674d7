about: Offices of a state, region or town, whose holder is "the president" or "the mayor" of it.
source: Written for rulebridge (MIT).
words:
  - Präsident, Präsidentin, Minister, Ministerin, Kanzler, Kanzlerin, Premier, Premierminister, Premierministerin
  - Ministerpräsident, Ministerpräsidentin, Bundeskanzler, Bundeskanzlerin, Bundespräsident, Bundespräsidentin
  - Staatspräsident, Staatspräsidentin, Außenminister, Außenministerin, Innenminister, Innenministerin, Staatschef
  - Staatschefin, Regierungschef, Regierungschefin, Staatsoberhaupt, Staatssekretär, Staatssekretärin
  - Regierungssprecher, Regierungssprecherin, Oppositionsführer, Oppositionsführerin, Machthaber, Machthaberin
  - Diktator, Diktatorin, Herrscher, Herrscherin
  - König, Königin, Kaiser, Kaiserin, Monarch, Monarchin, Regent, Regentin, Sultan, Emir, Schah, Zar, Zarin, Pharao
  - Kronprinz, Kronprinzessin, Thronfolger, Thronfolgerin
  - Gouverneur, Gouverneurin, Bürgermeister, Bürgermeisterin, Landrat, Landrätin, Senator, Senatorin, Präfekt
  - Präfektin, Statthalter, Statthalterin, Botschafter, Botschafterin, Konsul, Konsulin, Generalstaatsanwalt
  - Generalstaatsanwältin, Generalbundesanwalt, Armeechef, Generalstabschef
except:
  - Arbeitgeberpräsident, Arbeitgeberpräsidentin, Bienenkönigin, Clubpräsident, Clubpräsidentin, Schützenkönig
  - Torschützenkönig, Verbandspräsident, Verbandspräsidentin, Vereinspräsident, Vereinspräsidentin, Zaunkönig
germanet:   # Pagel 2018, section 5.1.3, rule 3
  - hyponyms of Regierungsbeamter and Repräsentant
