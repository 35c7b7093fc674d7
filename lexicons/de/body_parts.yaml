about: Parts of a human or animal body.
source: Written for rulebridge (MIT).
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
  - Alarm, Bergrücken, Briefkopf, Brückenkopf, Buchrücken, Elfenbein, Entwicklung, Flussarm, Gendarm, Geschwader
  - Handlung, Kader, Kleber, Löwenzahn, Meerbusen, Oberhand, Rohr, Schwarm, Sprengkopf, Standbein, Stellung, Treuhand
  - Vormund
