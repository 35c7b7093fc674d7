about: >
  Dependents, in TIGER's labels, that change places with their head. The group says what the old head becomes.
  A pattern is a label, then optionally the word's part of speech and its head's.
groups:
  case:
    - nk noun adp, nk propn adp, nk pron adp, nk num adp, nk adv adp, nk x adp
  aux:
    - oc verb aux, oc aux aux
  cop:
    - pd * aux
  cc:
    - cj * cconj
