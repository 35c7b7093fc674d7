about: Parts of a vehicle.
source: Written for rulebridge (MIT).
words:
  - Rad, Reifen, Felge, Achse, Bremse, Motor, Getriebe, Kupplung, Pedal, Lenkrad, Lenkung, Armaturenbrett, Tacho
  - Tachometer, Zündung, Vergaser, Kühler, Auspuff, Tank, Batterie, Fahrgestell, Karosserie, Stoßstange, Kotflügel
  - Motorhaube, Kofferraum, Windschutzscheibe, Frontscheibe, Heckscheibe, Scheibenwischer, Scheinwerfer, Rücklicht
  - Blinker, Hupe, Rückspiegel, Außenspiegel, Tür, Fenster, Dach, Fahrersitz, Beifahrersitz, Rücksitz, Rückbank, Gurt
  - Airbag, Handschuhfach, Nummernschild, Ladefläche
  - Lenker, Sattel, Speiche, Abteil
  - Deck, Rumpf, Bug, Heck, Mast, Segel, Ruder, Anker, Reling, Bullauge, Kajüte, Kombüse, Maschinenraum, Propeller
  - Kabine
  - Tragfläche, Cockpit, Triebwerk, Fahrwerk, Leitwerk, Rotor
except:
  - Banker, Bruder, Dreirad, Fahrrad, Gazastreifen, Grad, Joghurt, Konrad, Motorrad, Mühlrad, Preisbremse, Rennrad
  - Riesenrad, Sachse, Scheck, Schuldenbremse, Sendemast, Streifen, Strommast, Tanker, Wachstumsmotor
