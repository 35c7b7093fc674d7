about: Units and parts of the calendar and the day.
source: Written for rulebridge (MIT).
words:
  - Sekunde, Minute, Stunde, Tag, Woche, Monat, Quartal, Jahr, Jahrzehnt, Jahrhundert, Jahrtausend, Dekade, Semester
  - Saison, Wochenende
  - Morgen, Vormittag, Mittag, Nachmittag, Abend, Nacht, Mitternacht, Vortag, Vorabend, Vorwoche, Vormonat, Vorjahr
  - Frühling, Frühjahr, Sommer, Herbst, Winter
except:
  - Alltag, Bundestag, Eintracht, Gewerkschaftstag, Handelskammertag, Kirchentag, Kreistag, Landtag, Parteitag
  - Reichstag, Städtetag
