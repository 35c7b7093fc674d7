about: Nouns whose missing argument is mostly an event that a clause describes.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - Grund, Ursache, Folge, Konsequenz, Auslöser, Anlass, Hintergrund, Zweck, Motiv, Begründung, Voraussetzung
except:
  - Untergrund, Vordergrund, Abgrund, Reihenfolge, Nachfolge
