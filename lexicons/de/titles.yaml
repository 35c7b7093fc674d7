about: Nouns with which a text takes up a person whom it has just named, as in "Merkel sprach. Die Kanzlerin lächelte."
source: Written for rulebridge (MIT).
words:
  - Kanzler, Kanzlerin, Präsident, Präsidentin, Minister, Ministerin, Premier, Gouverneur, Gouverneurin, Senator
  - Senatorin, Bürgermeister, Bürgermeisterin, Abgeordnete, Abgeordneter, Vorsitzende, Vorsitzender, Regierungschef
  - Regierungschefin, Parteichef, Parteichefin, König, Königin, Prinz, Prinzessin, Kaiser, Kaiserin, Papst, Bischof
  - Bischöfin, Botschafter, Botschafterin, Diplomat, Diplomatin, Politiker, Politikerin, Schauspieler, Schauspielerin
  - Sänger, Sängerin, Musiker, Musikerin, Komponist, Komponistin, Künstler, Künstlerin, Dichter, Dichterin
  - Schriftsteller, Schriftstellerin, Philosoph, Philosophin, Physiker, Physikerin, Wissenschaftler, Wissenschaftlerin
  - Historiker, Historikerin, Professor, Professorin, Unternehmer, Unternehmerin, Stürmer, Stürmerin, Jährige, Jähriger
