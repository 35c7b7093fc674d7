about: Adapts a trained network to a corpus or scheme. Name the network with --from.
models:
  network:
    kind: network
    about: A network that was adapted to a corpus.
    settings:
      analysis_epochs: 0
      mixed_epochs: 1             # on the corpus together with those under --also
      epochs: 2                   # then on the corpus alone
      batch_words: 600
      encoder_rate: 0.00005       # for a small network
      adapter_rate: 0.0002        # for a large one
      rate: 0.0003                # of the steps after the encoder
rule: |
  about: The rules of default, with a network that was trained on your corpus.
  extends: network-rules
  models: {network: network}
