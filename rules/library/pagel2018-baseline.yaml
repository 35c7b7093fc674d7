about: The baseline of Pagel 2018 (section 6.3.2), behind the thesis's filter for possible anaphors (section 6.3.1).
anaphor:
  - determiner in [definite, demonstrative, possessive]
  - not is_pronoun
  - not is_name
  - not contains_mention
  - not is_given
precedence:
  - previous-subject
fallback: previous-subject
