format: 2
kind: network
about: A small fine-tuned encoder, which finds mentions, coreference and bridging.
language: en
data: 'gumbridge/train: 172 documents, an eighth held out for calibration; labelled/en-train.jsonl: 628 documents; 2.7
  million words of novels and Wikinews; distilled from best'
terms: 'GUMBridge v1 (Levine and Zeldes 2025) on GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts vary, and some
  are for non-commercial use only. Model-labelled texts from MASC (Ide et al. 2008; free for any use), TNE (Elazar et
  al. 2022; MIT), LitBank (CC BY 4.0), the English Web Treebank (CC BY-SA 4.0) and State of the Union addresses. The encoder
  is under Apache 2.0.'
scores: see docs/figures.md
seed: 0
versions: {rulebridge: 0.3.0, spacy: 3.8.21, spacy_model: en_core_web_md 3.8.0, lexicons: a52056d9f1ef6d74e47a9cfccab3639a9e94d6e5}
settings: {encoder: sentence-transformers/all-MiniLM-L12-v2, revision: a50ef00143b4d5391434df20ae11632588ac25be, layers: 12,
  vocabulary: 24000, window: 384, text_words: 3000000, analysis_epochs: 0, mixed_epochs: 9, epochs: 0, batch_words: 14000,
  encoder_rate: 0.0004, rate: 0.0003}
inputs: {}
files: {bridging.onnx: 27940841295da109, coreference.onnx: 653ad7d4d2a778cd, encoder.onnx: 6091ed340aabdb80, network.json.gz: 455c02d4914d9c08,
  spans.onnx: 7877cac538bc1c06, tokenizer.json: 9114256b104cca80}
