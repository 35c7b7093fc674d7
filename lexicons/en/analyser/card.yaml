about: Finds mentions, entity types and coreference. Made by 'rulebridge analyser train'.
format: 1
data:
- gumbridge/train
documents: 172
word lists:
- pronouns
- determiners
- comparative_markers
- compounding
- noun_classes
- countries
- restatements
- stand_in_words
terms: 'GUMBridge v1 (Levine and Zeldes 2025) over GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts'' terms vary,
  and some are non-commercial. The noun classes and hypernyms draw on Open English WordNet (CC BY 4.0).'
