# The recipe of the shipped chains-en model. It reads no supporting fact. docs/training.md says where to get the data.
method: chains
output: models/chains-en
workers: 2
seed: 1
data:
  train:
    - data/hotpotqa/train.json
    - data/hotpotqa/train_gold_only.json
    - data/2wiki/train.json
  dev: data/hotpotqa/dev.json
  dev_limit: 300
  credit: HotpotQA (Yang et al. 2018), CC BY-SA 4.0; 2WikiMultihopQA (Ho et al. 2020)

prepare:
  annotator: {name: spacy, language: en}
  oracle: overlap

stages:
  links:
    epochs: 4
    batch_size: 8
    learning_rate: 3.0e-3
    drop_titles: 0.3
  extractor:
    encoder:
      name: cross-encoder/ms-marco-MiniLM-L6-v2
      revision: 233902d25c440f23af6f7d6e94d2946bac0bee0a
      lora_rank: 16
      int8_base: true
      dropout: 0
    epochs: 1
    batch_size: 2
    encoder_learning_rate: 6.0e-4
    learning_rate: 1.5e-3
    width: 128
    link_features: true
    documents: 4
    fewest_documents: 3
    drop_titles: 0.2
  answer:
    encoder:
      name: deepset/roberta-base-squad2
      revision: adc3b06f79f797d1c575d5479d6f5efe54a9e3b4
      lora_rank: 16
      frozen_layers: 4
      int8_base: true
      dropout: 0
    epochs: 1
    batch_size: 8
    encoder_learning_rate: 5.0e-4
    learning_rate: 5.0e-4
    drop_titles: 0.1
    unanswerable: 0.2
