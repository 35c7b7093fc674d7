about: Parts of a building, as lemmas.
words: []             # roof, door
