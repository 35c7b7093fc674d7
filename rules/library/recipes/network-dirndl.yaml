about: The network of the rule set dirndl. Adapt best to DIRNDL with it.
models:
  network-dirndl:
    kind: network
    like: network
    about: The large German network, adapted to DIRNDL's conventions.
    settings:
      epochs: 2
      batch_words: 900
