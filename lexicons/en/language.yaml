name: English
spacy_model: en_core_web_md
spacy_model_version: 3.8.0
label_scheme: clearnlp                # translated by the maps in labels/
