# yaml-language-server: $schema=../schema.json
about: The rules that a command uses for {name} unless --rules names others.
language: {code}
precedence:             # the first rule that finds an antecedent wins
  - starter
