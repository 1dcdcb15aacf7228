# Fits a few WikiHop questions, to check that the method can learn that format. It validates on them too, so its score
# says nothing about accuracy.
method: chains
output: models/wikihop-debug
start_from: chains-en
data:
  train: data/wikihop/train.json
  dev: data/wikihop/train.json

prepare:
  annotator: {name: spacy, language: en}

stages:
  links: {epochs: 10, batch_size: 1, learning_rate: 5.0e-3}
  extractor:
    encoder:
      name: cross-encoder/ms-marco-MiniLM-L6-v2
      revision: 233902d25c440f23af6f7d6e94d2946bac0bee0a
      lora_rank: 16
      dropout: 0
    epochs: 5
    batch_size: 1
    encoder_learning_rate: 1.0e-3
    learning_rate: 2.0e-3
    width: 128
    link_features: true
    documents: 12
    held_out: 0
  answer:
    encoder:
      name: deepset/roberta-base-squad2
      revision: adc3b06f79f797d1c575d5479d6f5efe54a9e3b4
      lora_rank: 16
      frozen_layers: 4
      dropout: 0
    epochs: 5
    batch_size: 1
    encoder_learning_rate: 4.0e-4
