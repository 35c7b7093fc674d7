about: Our best written rules for English, with no trained model.
language: en
anaphor:
  - not is_given
  - role not in [predicate, apposition]
  - any of:
      - not is_name
      - type is time
precedence:
  - fixed-phrase
  - stand-in
  - state-body
  - part-of-whole
  - other-of-a-kind
  - relative-person: {window: 1, min_ratio: 0.3}
  - other-of-a-type: {window: 0}
  - month-of-year: {window: 2}
  - percentage
  - scene: {window: 2, determiners: [definite, bare]}
  - set-member: {window: 1}
  - member-of-plural: {window: 1}
  - body-part
  - relative-time: {window: 30}
  - same-argument: {window: 5}
  - place-part
  - organization-part
  - usual-argument: {window: 3}
  - professional-role: {window: 1}
  - reason-or-result
  - fitting-topic
fallback: salient-entity
