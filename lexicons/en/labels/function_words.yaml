about: >
  Dependents, in spaCy's English labels, that change places with their head. The group says what the old head
  becomes. A pattern is a label, then optionally the word's part of speech and its head's.
groups:
  case:
    - pobj
  mark:
    - pcomp verb, pcomp aux
  cop:
    - attr * aux, acomp * aux
