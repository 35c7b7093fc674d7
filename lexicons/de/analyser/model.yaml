format: 2
kind: analyser
about: Small networks over the parse find mentions, entity types and coreference.
language: de
data: 'dirndl/train.conll, dirndl/dev.conll, gumbridge/train: 549 documents'
terms: 'DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014; IMS Stuttgart): no licence stated. GUMBridge v1 (Levine
  and Zeldes 2025) over GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts'' terms vary, and some are non-commercial.
  The noun classes and hypernyms draw on the German Wiktionary wordnet (CC BY-SA 3.0).'
seed: 0
files: {weights.npz: 7a1de041c314be7a}
