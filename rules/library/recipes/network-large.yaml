about: A large network, from a pretrained encoder. Only what training adds to the encoder is stored.
models:
  network-large:
    kind: network
    about: Adapters for a pretrained encoder, which finds mentions, coreference and bridging.
    settings:
      encoder: FacebookAI/roberta-large  # a name on Hugging Face, or a folder
      revision: 722cf37b1afa9454edce342e7895e588b6ff1d59
      layers: 20                  # the lowest ones; the rest are dropped
      adapter_rank: 16
      window: 512                 # pieces that the encoder reads at once
      analysis_epochs: 8          # on mentions and chains alone
      mixed_epochs: 3             # on the corpus together with those under --also
      epochs: 1                   # then on the corpus alone
      second_round_epochs: 2      # mixed ones again, and then both rounds' weights are averaged
      batch_words: 2500
      adapter_rate: 0.0003
      rate: 0.0006                # of the steps after the encoder
rule: |
  about: The rules of default, with a large network that was trained on your corpus.
  extends: network-rules
  models: {network: network-large}
