about: >-
  Modifiers that place a thing relative to another in space or time, as in "the next truck" (Hou et al. 2018, f10).
source: Written for rulebridge (MIT).
words:
  - erst, erste, erster, erstes, ersten, erstem, zweit, zweite, zweiter, zweites, zweiten, zweitem, dritt, dritte
  - dritter, drittes, dritten, drittem, letzt, letzte, letzter, letztes, letzten, letztem, nächst, nächste, nächster
  - nächstes, nächsten, nächstem, vorig, vorige, voriger, voriges, vorigen, vorigem, vorherig, vorherige, vorheriger
  - vorheriges, vorherigen, vorherigem, vorhergehend, vorhergehende, vorhergehender, vorhergehendes, vorhergehenden
  - vorhergehendem, vorangegangen, vorangegangene, vorangegangener, vorangegangenes, vorangegangenen, vorangegangenem
  - vorausgegangen, vorausgegangene, vorausgegangener, vorausgegangenes, vorausgegangenen, vorausgegangenem, folgend
  - folgende, folgender, folgendes, folgenden, folgendem, nachfolgend, nachfolgende, nachfolgender, nachfolgendes
  - nachfolgenden, nachfolgendem, darauffolgend, darauffolgende, darauffolgender, darauffolgendes, darauffolgenden
  - darauffolgendem, anschließend, anschließende, anschließender, anschließendes, anschließenden, anschließendem
  - früher, frühere, früherer, früheres, früheren, früherem, später, spätere, späterer, späteres, späteren, späterem
  - künftig, künftige, künftiger, künftiges, künftigen, künftigem, zukünftig, zukünftige, zukünftiger, zukünftiges
  - zukünftigen, zukünftigem, kommend, kommende, kommender, kommendes, kommenden, kommendem, bisherig, bisherige
  - bisheriger, bisheriges, bisherigen, bisherigem, anfänglich, anfängliche, anfänglicher, anfängliches, anfänglichen
  - anfänglichem, abschließend, abschließende, abschließender, abschließendes, abschließenden, abschließendem
  - nahe, naher, nahes, nahen, nahem, nahegelegen, nahegelegene, nahegelegener, nahegelegenes, nahegelegenen
  - nahegelegenem, benachbart, benachbarte, benachbarter, benachbartes, benachbarten, benachbartem, angrenzend
  - angrenzende, angrenzender, angrenzendes, angrenzenden, angrenzendem, umliegend, umliegende, umliegender
  - umliegendes, umliegenden, umliegendem, gegenüberliegend, gegenüberliegende, gegenüberliegender
  - gegenüberliegendes, gegenüberliegenden, gegenüberliegendem, obere, oberer, oberes, oberen, oberem, untere
  - unterer, unteres, unteren, unterem, vordere, vorderer, vorderes, vorderen, vorderem, hintere, hinterer, hinteres
  - hinteren, hinterem, innere, innerer, inneres, inneren, innerem, äußere, äußerer, äußeres, äußeren, äußerem
  - mittlere, mittlerer, mittleres, mittleren, mittlerem, oberst, oberste, oberster, oberstes, obersten, oberstem
  - unterst, unterste, unterster, unterstes, untersten, unterstem
