about: An analyser, from any corpus with mentions and coreference. A rule set names it with the key `analyser`.
models:
  analyser:
    kind: analyser
    about: Small networks over the parse find mentions, entity types and coreference.
