about: Parts of a building, a flat or a room.
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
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
  - Abteil, Auftragseingang, Aufwand, Autotür, Bar, Bettdecke, Blutbad, Broschüre, Bullauge, Chassis, Diskothek
  - Einwand, Fahrgestell, Felswand, Food-Court, Frauenzimmer, Freibad, Galerie, Gerüchteküche, Geschoss, Gewand
  - Grundstein, Hallenbad, Handschuhfach, Heilbad, Internetportal, Kabine, Kajüte, Kindertagesstätte, Kiosk
  - Kofferraum, Konfitüre, Kunstgalerie, Leinwand, Leiter, Leitertritt, Lektüre, Lobby, Loge, Notrufsäule, Obdach
  - Onlineportal, Ouvertüre, Posteingang, Reif, Rohbau, Salon, Schiebedach, Schiffshospital, Schließfach, Schneedecke
  - Schwimmbad, Seebad, Skilift, Solarium, Spind, Stall, Stehleiter, Stock, Strickleiter, Stufenleiter, Tagesstätte
  - Telefonzelle, Tritt, Trittleiter, Vorwand, Wall, Wirbelsäule, Wolkendecke, Wolldecke, Zahlungseingang, Zapfsäule
  - Zeitfenster
wordnet:
  - meronyms of Gebäude, and their hyponyms, usual senses only
germanet:   # Pagel 2018, section 5.1.3, rule 1
  - meronyms of Gebäude and Haus, and their hyponyms
