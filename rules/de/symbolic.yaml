about: >
  Written rules for German, with no trained model. A rule's score is the precision of the links that it wins in
  documents that the rules and lists were not made from, counting one more wrong link. docs/figures.md names them.
language: de
anaphor:
  - not is_given
  - role not in [predicate, apposition]
  - any of:
      - not is_name
      - type is time
precedence:
  - stand-in: {score: 0.17}             # "manche Gäste ... andere"
  - another-weekday: {score: 0.68}      # "am Montag ... am Freitag"
  - relative-time: {score: 0.17}        # "am Montag ... am nächsten Tag"
  - other-of-a-kind: {score: 0.34}      # "ein Zug ... ein anderer Zug"
  - other-of-a-type: {score: 0.27}      # "Paris ... andere Städte"
  - fixed-phrase                        # blocks "zum Beispiel" and "die Sonne"
  - body-part: {score: 0.40}            # "Mara ... das Knie"
  - part-of-whole: {score: 0.40}        # "ein Haus ... das Dach"
  - scene: {score: 0.24}                # "ein Restaurant ... der Kellner"
  - state-body: {score: 0.22}           # "Japan ... die Regierung"
  - place-part: {score: 0.20}           # "Italien ... der Norden"
  - organization-part: {score: 0.10}    # "die Firma ... der Vorstand"
  - member-of-plural: {score: 0.15}     # "die Zimmer ... zwei Zimmer"
  - indefinite-part: {score: 0.16}      # "ein Auto ... ein Rad"
  - compared-to-similar: {score: 0.08}  # "eine Hütte ... ein größeres Haus"
  - month-of-year: {score: 0.08}        # "1914 ... im August"
  - some-of-them: {score: 0.14}         # "die Schüler ... viele"
  - belongs-to-person: {score: 0.13}    # "Anna ... die Mutter"
  - named-in-compound: {score: 0.22}    # "die Wahl ... das Wahlergebnis"
  - own: {score: 0.12}                  # "der Verein ... das eigene Stadion"
  - usual-argument: {score: 0.09}       # "ein Schiff ... die Besatzung"
  - topic-at-hand: {score: 0.09}        # "ein Zelt ... es ... das Gewicht"
fallback: salient-entity
