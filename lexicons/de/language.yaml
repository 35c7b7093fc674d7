name: German
spacy_model: de_core_news_md
spacy_model_version: 3.8.0
label_scheme: tiger                   # translated by the maps in labels/
vectors_in_frequency_order: true      # so the model can restore the capitals of a text that has none
germanet: true                        # its word lists can be built from GermaNet
passive_auxiliaries: werden           # TIGER does not mark passives
joins_verb_particles: true            # the verb of "trat zurück" is "zurücktreten"
plural_endings: e, en, n, er, ern, s, nen, se, sen
inclusive_endings: in, innen, e, r, n, en, er     # Lehrer:innen, jede*r
conjunctions: und, oder, bzw, sowie, bis          # "Ein- und Ausgang" keeps its hyphen at the end of a line
common_words:                         # frequent here and rare elsewhere, so the language is detected quickly
  - der, und, das, nicht, ist, zu, mit, von, sich, auf, für, im, ein, eine, einen, einem, einer, auch, wird, werden
  - wurde, sind, ich, sie, wir, aus, bei, nach, über, aber, oder, noch, nur, dass, zum, zur, haben, hatte, durch, wenn
leading_words:                        # left out when spans are scored, since corpora differ on including them
  - der, die, das, des, dem, den, ein, eine, einem, einen, einer, eines
  - am, an, im, in, ans, ins, auf, aus, bei, beim, bis, durch, für, gegen, mit, nach, ohne, seit, über, um, unter
  - vom, von, vor, zu, zum, zur, zwischen
