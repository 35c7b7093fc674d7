# yaml-language-server: $schema=../schema.json
about: My own rules, before the shipped ones.
extends: symbolic
precedence:             # the first rule that finds an antecedent wins
  - starter
  - inherited           # the rules of `symbolic`
