about: What a person has; named alone, it is that of the person at hand.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - Leben, Karriere, Laufbahn, Kindheit, Jugend, Ausbildung, Studium, Tod, Nachlass, Familie, Heimat, Stimme, Seele
  - Blick, Gedanke, Erinnerung, Wohnung, Amt, Rücktritt, Nachfolger, Nachfolge, Vorgänger, Anwalt, Hut, Mantel, Tasche
