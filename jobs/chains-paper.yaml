# Chen, Lin and Durrett 2019 on 8 GPUs: BERT over every paragraph, RoBERTa as the reader, and no link scorer.
# The rates and epochs are usual ones for these encoders, not the paper's.
method: chains
output: models/chains-paper
workers: 8
gpu: true
data:
  train: data/hotpotqa/hotpot_train_v1.1.json
  dev: data/hotpotqa/hotpot_dev_distractor_v1.json
  credit: HotpotQA (Yang et al. 2018), CC BY-SA 4.0

prepare:
  annotator: {name: stanza, language: en}
  oracle: overlap

stages:
  extractor:
    encoder: {name: google-bert/bert-base-uncased}
    epochs: 3
    batch_size: 2
    encoder_learning_rate: 2.0e-5
    learning_rate: 2.0e-4
    width: 768
    chains: 5
    held_out: 0.4
  answer:
    encoder: {name: FacebookAI/roberta-base}
    epochs: 4
    batch_size: 4
    encoder_learning_rate: 2.0e-5
    learning_rate: 2.0e-5
