about: >
  Nouns that take up what a text has just mentioned, as in "Merkel sprach. Die Kanzlerin lächelte." A group says
  what must have been named; a noun under `kind` takes up the nouns that the list of hypernyms has under it.
source: Written for rulebridge (MIT).
groups:
  person:  # not "the singer" or "the author", who often belong to a concert or a book
    - Kanzler, Kanzlerin, Präsident, Präsidentin, Minister, Ministerin, Premier, Gouverneur, Gouverneurin, Senator
    - Senatorin, Abgeordnete, Abgeordneter, Regierungschef, Regierungschefin, Parteichef, Parteichefin, Politiker
    - Politikerin, Diplomat, Diplomatin, Botschafter, Botschafterin, König, Königin, Prinz, Prinzessin, Kaiser
    - Kaiserin, Papst, Milliardär, Unternehmer, Unternehmerin, Physiker, Physikerin, Philosoph, Philosophin, Jährige
    - Jähriger
  organization:
    - Unternehmen, Firma, Konzern, Organisation, Behörde, Partei, Verein, Klub, Verband, Hersteller, Fluggesellschaft
  country: [Land, Nation]
  place: [Stadt, Dorf, Ort, Insel, Metropole]
  kind:
    - Fahrzeug, Gebäude, Gerät, Getränk, Gremium, Instrument, Katastrophe, Krankheit, Maschine, Pflanze, Schiff, Tat
    - Tier, Treffen, Unglück, Waffe
