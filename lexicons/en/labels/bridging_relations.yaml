about: Plain names for the bridging subtypes of GUMBridge. A subtype that is not listed keeps its name.
groups:
  associative:
    - entity-associative, other
  part:
    - entity-meronomy, entity-meronymy
  property:
    - entity-property
  result:
    - entity-resultative
  member:
    - set-member, set-subset
  time:
    - set-span-interval, comparison-time
  comparison:
    - comparison-relative, comparison-sense
