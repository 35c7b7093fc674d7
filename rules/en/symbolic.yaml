language: en
anaphor:
  - not is_name
  - not is_given
precedence:
  - country-part
  - building-part
  - percentage
  - gpe-job-title
  - relative-person
  - professional-role
  - set-member
fallback: salient-entity
