about: Buildings, as lemmas.
words: []             # house, church
