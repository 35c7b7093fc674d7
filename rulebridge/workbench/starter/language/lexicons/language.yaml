# How texts in this language are parsed. The manual's page "Adding a language" explains each key.
name: {name}
spacy_model: {spacy_model}
spacy_model_version: 3.8.0
label_scheme: universal   # the model labels its parses as Universal Dependencies does
