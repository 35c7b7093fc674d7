rule: section-heading
about: A heading such as "Career" names an aspect of what the text's title names.
parameters:
  min_ratio: {default: 0.1, try: [0, 0.1, 0.2, 0.3]}
  min_span: {default: 0.3, try: [0.3, 0.6]}
anaphor:
  - in_fragment
  - sentence_length <= 5
  - determiner is bare
  - any of:
      - head in aspect_nouns
      - argument_ratio >= $min_ratio
antecedent:
  where:
    - is_first_in_document
    - sentence_length <= 5
    - document_span >= $min_span
relation: associative
examples:
  en:
    - text: "Marie Curie\n\nShe was a physicist. She won two prizes.\n\nEarly life\n\nShe was born in Warsaw."
      anaphor: Early life
      antecedent: Marie Curie
  de:
    - text: "Marie Curie\n\nSie war Physikerin. Sie gewann zwei Preise.\n\nKindheit\n\nSie wuchs in Warschau auf."
      anaphor: Kindheit
      antecedent: Marie Curie
