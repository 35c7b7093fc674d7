format: 2
kind: network
about: Adapters for a pretrained encoder, which finds mentions, coreference and bridging.
language: en
data: 'gumbridge/train: 172 documents, an eighth held out for calibration; labelled/en-train.jsonl: 628 documents'
terms: 'GUMBridge v1 (Levine and Zeldes 2025) on GUM 11.1 (Zeldes 2017): annotations CC BY 4.0; the texts vary, and some
  are for non-commercial use only. Model-labelled texts from MASC (Ide et al. 2008; free for any use), TNE (Elazar et
  al. 2022; MIT), LitBank (CC BY 4.0), the English Web Treebank (CC BY-SA 4.0) and State of the Union addresses.'
scores: see docs/figures.md
seed: 0
versions: {rulebridge: 0.3.0, spacy: 3.8.21, spacy_model: en_core_web_md 3.8.0, lexicons: 6ec20b9cfe3d67e6169ada86a0b6672697dfde6b}
settings: {encoder: FacebookAI/roberta-large, revision: 722cf37b1afa9454edce342e7895e588b6ff1d59, layers: 20, adapter_rank: 16,
  window: 512, analysis_epochs: 8, mixed_epochs: 3, epochs: 1, second_round_epochs: 2, batch_words: 2500, adapter_rate: 0.0003,
  rate: 0.0006}
inputs: {}
files: {network.json.gz: 2450f27f9985b5a7, weights.safetensors: 77d7f7c4ae6291f6}
