rule: reason-or-result
about: A reason or a result, named alone, is that of the event in the sentence before.
anaphor:
  - head in clause_nouns
  - determiner in [definite, bare]
  - not is_modified
  - is_first_in_sentence
antecedent:
  candidates: [sentences]
  where:
    - sentence_distance is 1
relation: associative
examples:
  en:
    - text: The shop closed last May. The reason was a fire.
      anaphor: The reason
      antecedent: The shop closed last May.
  de:
    - text: Der Laden schloss im Mai. Der Grund war ein Brand.
      anaphor: Der Grund
      antecedent: Der Laden schloss im Mai.
