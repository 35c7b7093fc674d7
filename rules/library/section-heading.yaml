rule: section-heading
about: A heading such as "Career" names an aspect of the text's main entity.
parameters:
  min_ratio: {default: 0.2, try: [0, 0.2, 0.3, 0.4]}
  min_span: {default: 0.3, try: [0.3, 0.6]}
anaphor:
  - in_fragment
  - sentence_length <= 5
  - determiner is bare
  - not is_postmodified
  - not is_embedded
  - argument_ratio >= $min_ratio
antecedent:
  where:
    - document_span >= $min_span
    - chain_length >= 2
    - not is_speaker_or_hearer
  prefer:
    - highest chain_length
relation: associative
examples:
  en:
    - text: "A painter lived in Oslo. She loved the sea.\n\nEarly life\n\nShe grew up on a farm."
      anaphor: Early life
  de:
    - text: "Eine Malerin lebte in Oslo. Sie liebte das Meer.\n\nKindheit\n\nSie wuchs auf einem Hof auf."
      anaphor: Kindheit
