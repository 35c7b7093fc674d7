about: The name tags of DIRNDL and of spaCy's German models as entity types.
groups:
  person:
    - per
  organization:
    - org
  place:
    - loc
