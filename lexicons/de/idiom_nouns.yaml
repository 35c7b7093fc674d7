about: Nouns that mostly stand in fixed phrases and refer to nothing, as in "for example".
source: Written for rulebridge (MIT).
words:
  - Beispiel, Gegenteil, Gegensatz, Hinblick, Anbetracht, Bezug, Zuge, Verfügung, Betracht, Anschluss, Gegenzug
  - Vorfeld, Nachhinein, Voraus, Wesentlichen, Allgemeinen, Übrigen, Prinzip, Endeffekt, Zwischenzeit, Kauf nehmen
  - Anhieb, Hinsicht, Ungunsten, Gunsten
  - zum Teil, in der Lage, in der Regel, in der Tat, im Grunde, im Rahmen, im Laufe, im Sinne, im Falle, im Namen
  - im Moment, im Augenblick, im Schnitt, im Durchschnitt, im Vergleich, im Zusammenhang, im Mittelpunkt, im Stich
  - im Griff, im Gange, auf Grund, mit Hilfe, mit Blick, zur Zeit, zur Folge, zum Glück, zum Ausdruck, zur Kenntnis
  - zu Ende, zu Hause, nach Hause, in Kraft, außer Kraft, in Frage, in Kauf, in Anspruch, in Aussicht, in Ordnung
  - in Höhe, in erster Linie, auf jeden Fall, auf keinen Fall, ums Leben, vor Ort, unter Umständen, ohne Zweifel
except:
  - Bettbezug, Internetanschluss, Kissenbezug, Patientenverfügung, Stromanschluss, Strombezug, Telefonanschluss
