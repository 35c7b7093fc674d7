about: Words that place a time from the moment of speaking.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - heute, morgen, gestern, übermorgen, vorgestern, diese, diesen, dieses, diesem, dieser
  - letzte, letzten, letztes, vorige, vorigen, voriges, nächste, nächsten, nächstes, kommende, kommenden, kommendes
