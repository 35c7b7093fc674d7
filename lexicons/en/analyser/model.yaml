format: 2
kind: analyser
about: Small networks over the parse find mentions, entity types and coreference.
language: en
data: 'gumbridge/train: 172 documents'
terms: 'GUMBridge v1 (Levine and Zeldes 2025) over GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts'' terms vary,
  and some are non-commercial. The noun classes and hypernyms draw on Open English WordNet (CC BY 4.0).'
seed: 0
files: {weights.npz: 09e5ed43ace45480}
