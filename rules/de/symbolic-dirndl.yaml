about: >
  `symbolic` under DIRNDL's conventions: only definite phrases are anaphors, and comparisons, members of a set and times
  are no bridging. The scores are still those of general text.
language: de
extends: symbolic
anaphor:
  - any of:
      - determiner is definite
      - adjective in own_words      # "nach eigenen Angaben"
  - not is_comparative
  - not type is time
without:
  - stand-in
  - another-weekday
  - other-of-a-kind
  - other-of-a-type
  - compared-to-similar
  - member-of-plural
  - some-of-them
  - month-of-year
  - relative-time
  - indefinite-part
