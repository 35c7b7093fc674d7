about: Parts of a human or animal body.
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
words:
  - Kopf, Gesicht, Stirn, Braue, Auge, Lid, Wimper, Ohr, Nase, Wange, Backe, Mund, Lippe, Zunge, Zahn, Unterkiefer
  - Oberkiefer, Kinn, Bart, Haar, Schädel, Hals, Nacken, Kehle
  - Schulter, Arm, Achsel, Ellbogen, Ellenbogen, Gelenk, Hand, Faust, Finger, Daumen, Fingernagel, Brust, Busen
  - Oberkörper, Rumpf, Taille, Bauch, Magen, Nabel, Hüfte, Gesäß, Schoß, Rücken, Wirbelsäule, Rippe
  - Gliedmaße, Bein, Schenkel, Knie, Wade, Knöchel, Fuß, Ferse, Zeh, Zehe, Haut, Knochen, Skelett, Muskel, Sehne
  - Nerv, Ader, Vene, Arterie, Blut, Gehirn, Hirn, Herz, Lunge, Leber, Niere, Darm, Gebärmutter, Milz
  - Schwanz, Pfote, Tatze, Kralle, Klaue, Huf, Schnabel, Gefieder, Fell, Mähne, Schnauze, Maul, Flosse, Kieme, Rüssel
  - Geweih
except:
  - Alarm, Antenne, Appendix, Arsch, Arschloch, Auswuchs, Babyspeck, Barbe, Bergrücken, Briefkopf, Brückenkopf
  - Buchrücken, Bypass, Dorn, Eichel, Elfenbein, Enkel, Entwicklung, Erektion, Flussarm, Flügel, Fotze, Gendarm
  - Geschwader, Gestalt, Glied, Handlung, Haupt, Kader, Kammer, Kiefer, Klappe, Kleber, Kloake, Leiste, Lunte
  - Löwenzahn, Mark, Meerbusen, Membran, Mitglied, Nagel, Naht, Oberhand, Organ, Radius, Rechte, Rohr, Rute, Scham
  - Schlange, Schwarm, Sprengkopf, Standarte, Standbein, Stellung, Ständer, Trakt, Treuhand, Tunika, Vormund
  - Überbleibsel
wordnet:
  - hyponyms of Körperteil, usual senses only
