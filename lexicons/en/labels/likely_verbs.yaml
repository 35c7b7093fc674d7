about: >
  Verbs for what things do by themselves. In "The roof leaks and the windows are broken", the tagger takes them for
  nouns, and nothing in the grammar says otherwise.
words:
  - buzz, clatter, creak, drip, flicker, hiss, hum, leak, rattle, rust, sag, smell, squeak, squeal, stink, wobble
