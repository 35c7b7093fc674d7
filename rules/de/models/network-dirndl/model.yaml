format: 2
kind: network
about: The large German network, adapted to DIRNDL's conventions.
language: de
data: 'dirndl/train.conll, dirndl/dev.conll: 446 documents, 478 anaphors; adapted from best'
terms: 'DIRNDL 1.1 (Eckart et al. 2012; Björkelund et al. 2014; IMS Stuttgart): the copy used states no licence. Model-labelled
  texts from Wikipedia (CC BY-SA), the Potsdam Commentary Corpus (Bourgonje and Stede 2020) and 10kGNAD (Block 2019; Schabus
  et al. 2017), both CC BY-NC-SA 4.0, Europarl (Koehn 2005) and ELTeC-deu. GUMBridge v1 (Levine and Zeldes 2025) on GUM
  11.1 (Zeldes 2017): annotations CC BY 4.0; the texts vary, and some are for non-commercial use only. Model-labelled
  texts from MASC (Ide et al. 2008; free for any use), TNE (Elazar et al. 2022; MIT), LitBank (CC BY 4.0), the English
  Web Treebank (CC BY-SA 4.0) and State of the Union addresses.'
scores: see docs/figures.md
seed: 0
versions: {rulebridge: 0.3.0, spacy: 3.8.21, spacy_model: de_core_news_md 3.8.0, lexicons: 8a14d981ae8ee77df1a0bbce59fdbc5111013981}
settings: {analysis_epochs: 0, mixed_epochs: 1, epochs: 2, batch_words: 900, encoder_rate: 5.0e-05, adapter_rate: 0.0002,
  rate: 0.0003}
inputs: {}
files: {network.json.gz: 592bc2cd86163170, weights.safetensors: bed13b8fccab6292}
