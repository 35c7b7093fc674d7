name: English
spacy_model: en_core_web_md
spacy_model_version: 3.8.0
label_scheme: clearnlp                # translated by the maps in labels/
conjunctions: and, or, to             # "pre- and post-war" keeps its hyphen at the end of a line
common_words:                         # frequent here and rare elsewhere, so the language is detected quickly
  - the, and, of, to, that, it, with, you, this, are, be, have, has, not, but, they, from, his, she, were, would, which
  - their, there, what, when, been, our, your, about, can, who, or, by, its, if, said, these, than, into
