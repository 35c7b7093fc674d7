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
  - co-authors
  - stand-in
  - another-weekday
  - scene
  - place-part: {window: 2}
  - state-body
  - part-of-whole
  - percentage
  - some-of-them
  - from-today
  - other-of-a-kind
  - relative-person: {window: 1, min_ratio: 0.3}
  - other-of-a-type: {window: 0}
  - month-of-year: {window: 2}
  - section-heading
  - compared-to-similar
  - member-of-plural: {window: 1}
  - relative-time: {window: 2}
  - body-part
  - set-member: {window: 1}
  - place-in-place
  - organization-part
  - usual-argument: {window: 3, min_connectivity: 4}
  - fitting-topic: {min_fit: 0.6}
  - reason-or-result
  - same-argument: {window: 5, min_ratio: 0.6}
  - usual-kind-of-argument
  - topic-at-hand
  - indefinite-part
  - compared-to-topic
fallback: salient-entity
