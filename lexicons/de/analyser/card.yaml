about: Finds mentions, entity types and coreference. Made by 'rulebridge analyser train'.
format: 1
data:
- dirndl/train.conll
- dirndl/dev.conll
- gumbridge/train
documents: 549
word lists:
- pronouns
- determiners
- comparative_markers
- compounding
- noun_classes
- countries
- restatements
- stand_in_words
terms: 'DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014; IMS Stuttgart): no licence stated. GUMBridge v1 (Levine
  and Zeldes 2025) over GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts'' terms vary, and some are non-commercial.
  The noun classes and hypernyms draw on the German Wiktionary wordnet (CC BY-SA 3.0).'
