format: 2
kind: network
about: A small fine-tuned encoder, which finds mentions, coreference and bridging.
language: de
data: 'labelled/de-train.jsonl: 830 documents, a twelfth held out for calibration; 3.4 million words of Wikipedia; distilled
  from best'
terms: 'Model-labelled texts from Wikipedia (CC BY-SA), the Potsdam Commentary Corpus (Bourgonje and Stede 2020) and 10kGNAD
  (Block 2019; Schabus et al. 2017), both CC BY-NC-SA 4.0, Europarl (Koehn 2005) and ELTeC-deu. Its teacher also learned
  from English: GUMBridge v1 (Levine and Zeldes 2025) on GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts vary,
  and some are for non-commercial use only. Model-labelled texts from MASC (Ide et al. 2008; free for any use), TNE (Elazar
  et al. 2022; MIT), LitBank (CC BY 4.0), the English Web Treebank (CC BY-SA 4.0) and State of the Union addresses. The
  encoder is under Apache 2.0.'
scores: see docs/figures.md
seed: 0
versions: {rulebridge: 0.3.0, spacy: 3.8.21, spacy_model: de_core_news_md 3.8.0, lexicons: dbd9c9b0520d3050927ea1052b54ceb5a2a443fa}
settings: {encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2, revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42,
  layers: 8, vocabulary: 24000, window: 384, text_words: 4000000, analysis_epochs: 0, mixed_epochs: 7, epochs: 0, batch_words: 14000,
  encoder_rate: 0.0005, rate: 0.0003}
inputs: {}
files: {bridging.onnx: f1d1596105b51388, coreference.onnx: d290a0d141785533, encoder.onnx: a3e4ec7db08810ec, network.json.gz: 33ea5eafcca08bc7,
  spans.onnx: 1730e732421d0d70, tokenizer.json: a317d1ab3c2b01fc}
