about: >
  A small network, from a pretrained encoder, stored whole as 8-bit ONNX. With --from it learns to imitate that network,
  also on plain texts given with --also.
models:
  network:
    kind: network
    about: A small fine-tuned encoder, which finds mentions, coreference and bridging.
    settings:
      encoder: sentence-transformers/all-MiniLM-L12-v2    # a name on Hugging Face, or a folder
      revision: a50ef00143b4d5391434df20ae11632588ac25be
      layers: 12                  # the lowest ones; the rest are dropped
      vocabulary: 24000           # pieces that a multilingual encoder keeps
      window: 384                 # pieces that the encoder reads at once
      text_words: 3000000         # of the plain texts, at most
      analysis_epochs: 0          # without --from, give it some: on mentions and chains alone
      mixed_epochs: 9             # on the corpus together with those under --also
      epochs: 0                   # then on the corpus alone
      batch_words: 14000
      encoder_rate: 0.0004
      rate: 0.0003                # of the steps after the encoder
rule: |
  about: The rules of default, with a small network that was trained on your corpus.
  extends: network-rules
  models: {network: network}
