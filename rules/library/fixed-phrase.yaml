rule: fixed-phrase
about: Nouns in fixed phrases, and things that everyone knows, are not anaphors. This blocks the rules below.
anaphor:
  - any of:
      - head in idiom_nouns
      - head in unique_nouns
antecedent: none
examples:
  en:
    - text: We sat in a garden. The sun was shining.
      anaphor: The sun
  de:
    - text: Wir saßen in einem Garten. Die Sonne schien.
      anaphor: Die Sonne
