about: Words that place a time from the moment of speaking.
source: Written for rulebridge (MIT).
words:
  - heute, morgen, gestern, übermorgen, vorgestern, diese, diesen, dieses, diesem, dieser
  - letzte, letzten, letztes, vorige, vorigen, voriges, nächste, nächsten, nächstes, kommende, kommenden, kommendes
