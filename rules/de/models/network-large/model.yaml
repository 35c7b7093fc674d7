format: 2
kind: network
about: Adapters for a pretrained encoder, which finds mentions, coreference and bridging.
language: de
data: 'labelled/de-train.jsonl: 830 documents, a twelfth held out for calibration; pcc: 176 documents; gumbridge/train:
  150 documents; labelled/en-train.jsonl: 628 documents'
terms: 'Model-labelled texts from Wikipedia (CC BY-SA), the Potsdam Commentary Corpus (Bourgonje and Stede 2020) and 10kGNAD
  (Block 2019; Schabus et al. 2017), both CC BY-NC-SA 4.0, Europarl (Koehn 2005) and ELTeC-deu. GUMBridge v1 (Levine and
  Zeldes 2025) on GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts vary, and some are for non-commercial use only.
  Model-labelled texts from MASC (Ide et al. 2008; free for any use), TNE (Elazar et al. 2022; MIT), LitBank (CC BY 4.0),
  the English Web Treebank (CC BY-SA 4.0) and State of the Union addresses.'
scores: see docs/figures.md
seed: 0
versions: {rulebridge: 0.3.0, spacy: 3.8.21, spacy_model: de_core_news_md 3.8.0, lexicons: 8a14d981ae8ee77df1a0bbce59fdbc5111013981}
settings: {encoder: FacebookAI/xlm-roberta-large, revision: c23d21b0620b635a76227c604d44e43a9f0ee389, layers: 20, adapter_rank: 16,
  window: 512, analysis_epochs: 5, mixed_epochs: 2, epochs: 1, second_round_epochs: 0, batch_words: 3000, adapter_rate: 0.0003,
  rate: 0.0006}
inputs: {}
files: {network.json.gz: 6da4f03c749c1ece, weights.safetensors: b53b42591eb94aa5}
