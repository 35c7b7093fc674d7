about: Kin, partners, friends and neighbours, who are always somebody's.
source: >-
  Written for rulebridge (MIT). The recipes draw on the German Wiktionary wordnet of the Extended Open Multilingual
  Wordnet (CC BY-SA 3.0), with the relations of Open English WordNet (CC BY 4.0).
words:
  - Mutter, Vater, Eltern, Elternteil, Mama, Papa, Mutti, Vati, Sohn, Tochter, Kind, Bruder, Schwester, Geschwister
  - Zwilling
  - Großmutter, Großvater, Großeltern, Oma, Opa, Enkel, Enkelin, Urenkel, Urenkelin, Tante, Onkel, Nichte, Neffe
  - Cousin, Cousine, Kusine, Vetter, Schwager, Schwägerin, Pate, Patin, Stiefmutter, Stiefvater, Stiefsohn
  - Stieftochter, Schwiegermutter, Schwiegervater, Schwiegereltern, Schwiegersohn, Schwiegertochter
  - Ehemann, Ehefrau, Gatte, Gattin, Gemahl, Gemahlin, Ehepartner, Ehepartnerin, Lebenspartner, Lebenspartnerin
  - Partner, Partnerin, Lebensgefährte, Lebensgefährtin, Verlobte, Verlobter, Verlobten, Geliebte, Geliebter
  - Geliebten, Liebhaber, Liebhaberin, Braut, Bräutigam, Witwe, Witwer, Ex-Frau, Ex-Mann, Exfrau, Exmann
  - Familie, Verwandte, Verwandter, Verwandten, Verwandtschaft, Angehörige, Angehöriger, Angehörigen, Hinterbliebene
  - Hinterbliebener, Hinterbliebenen, Vorfahr, Vorfahre, Nachkomme, Nachfahre, Erbin, Vormund
  - Freund, Freundin, Kumpel, Kamerad, Kameradin, Gefährte, Gefährtin, Bekannte, Bekannter, Bekannten, Nachbar
  - Nachbarin, Mitbewohner, Mitbewohnerin, Mitschüler, Mitschülerin, Kollege, Kollegin
except:
  - Ansprechpartner, Baby, Bankert, Bigamist, Bürgermeisterin, Christkind, Elter, Europa, Findelkind, Frühchen
  - Gattinnenmord, Gebärmutter, Gehörnter, Hahnrei, Handelspartner, Hausfrau, Hausmann, Hornträger, Jakob, Kleinkind
  - Koalitionspartner, Krankenschwester, Marquise, Neugeborener, Ordensschwester, Pflanzenfamilie, Schenkel
  - Schraubenmutter, Sprachfamilie, Staatsangehörige, Staatsangehörigen, Staatsangehöriger, Säugling, Weib
wordnet:
  - hyponyms of Verwandter, usual senses only
germanet:   # Pagel 2018, section 5.1.3, rule 2
  - hyponyms of Verwandter and nichtehelicher Sexualpartner
