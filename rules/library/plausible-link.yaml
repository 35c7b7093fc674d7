rule: plausible-link
about: >
  The closest candidate that common sense allows. The rules of the trained models take its definitions, and so keep
  clear of links that a reader would find silly.
define:
  is_plausible:
    - any of:                       # a time depends on another time, or on an event that it is part of
        - not anaphor.type is time
        - type is time
        - all of:
            - anaphor.semantic_class is not date
            - type is event
antecedent:
  where:
    - is_plausible
