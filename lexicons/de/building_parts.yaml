about: Parts of a building, a flat or a room.
source: Written for rulebridge (MIT).
words:
  - Zimmer, Küche, Bad, Toilette, Klo, WC, Stube, Speisekammer, Abstellkammer, Abstellraum, Wohnraum, Kellerraum
  - Innenraum, Nebenraum, Saal, Diele, Flur, Korridor, Foyer, Eingangshalle, Treppenhaus
  - Keller, Dachboden, Dachstuhl, Mansarde, Souterrain, Garage, Balkon, Terrasse, Veranda, Loggia, Erker, Innenhof
  - Hinterhof, Wintergarten, Etage, Stockwerk, Erdgeschoss, Obergeschoss, Untergeschoss, Dachgeschoss, Seitenflügel
  - Westflügel, Ostflügel, Nordflügel, Südflügel, Trakt
  - Dach, Giebel, Dachrinne, Schornstein, Kamin, Kuppel, Kirchturm, Glockenturm, Fassade, Wand, Mauer, Mauerwerk
  - Decke, Fußboden, Parkett, Fundament, Gewölbe, Pfeiler, Säule, Gebälk, Sims, Putz, Tapete, Altar, Kanzel, Empore
  - Kirchenschiff, Sakristei, Krypta
  - Tür, Türe, Pforte, Portal, Hoftor, Eingangstor, Garagentor, Eingang, Notausgang, Hinterausgang, Türschwelle
  - Türklinke, Klinke, Klingel, Fenster, Fensterbank, Fensterbrett, Fensterscheibe, Fensterladen, Rollladen, Luke
  - Treppe, Treppenstufe, Geländer, Aufzug, Fahrstuhl, Lift, Heizung, Heizkörper, Klimaanlage
except:
  - Auftragseingang, Aufwand, Autotür, Bettdecke, Blutbad, Broschüre, Einwand, Felswand, Frauenzimmer, Freibad
  - Gerüchteküche, Gewand, Hallenbad, Heilbad, Internetportal, Konfitüre, Leinwand, Lektüre, Obdach, Onlineportal
  - Ouvertüre, Posteingang, Schneedecke, Schwimmbad, Seebad, Skilift, Vorwand, Wirbelsäule, Wolkendecke, Wolldecke
  - Zahlungseingang, Zapfsäule, Zeitfenster
