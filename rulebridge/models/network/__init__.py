"""The network: one fine-tuned encoder that finds mentions, entity types, coreference and bridging.

It works in four steps, each a module in `layers.py`:

1. `encoder` gives each word a vector, its *state*, and says whether the word heads a mention.
2. `spans` chooses the first and the last word of each head's mention.
3. `coreference` gives each mention a type, and points to an earlier mention of the same entity, or to none.
4. `bridging` says whether a mention is a bridging anaphor, points to its antecedent, and names the relation.

The last step takes mentions and chains as its input, so it works alike on given ones and on those of steps 1 to 3.
`prediction.py` runs the steps. A small network runs them on onnxruntime, and a large one on PyTorch.
"""
