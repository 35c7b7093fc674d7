about: Our best written rules for German, with no trained model.
language: de
anaphor:
  - not is_given
  - not is_name
  - role not in [predicate, apposition]
precedence:
  - fixed-phrase
  - scene
  - part-of-whole: {window: 2}
  - state-body: {window: 5}
  - reason-or-result
  - own
  - organization-part: {window: 5}
  - place-part
  - named-in-compound
  - relative-person
  - body-part
  - percentage
  - stand-in
  - member-of-plural: {window: 1}
  - usual-argument: {min_connectivity: 4}
fallback: salient-entity
