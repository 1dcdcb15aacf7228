# The first of the four steps that make the shipped multihop-en. docs/training.md says where to get the data.
method: multistage
output: models/multihop-en-start
workers: 2
seed: 1
data:
  train:
    - data/hotpotqa/train.json
    - data/hotpotqa/train_gold_only.json
    - data/2wiki/train.json
    - data/musique/train.jsonl
    - data/single-hop/train.jsonl
  dev: [data/hotpotqa/dev.json, data/2wiki/dev.json, data/single-hop/dev.jsonl]
  dev_limit: 300
  credit: >-
    HotpotQA (Yang et al. 2018), CC BY-SA 4.0; 2WikiMultihopQA (Ho et al. 2020); MuSiQue (Trivedi et al. 2022),
    CC BY 4.0; single-hop questions generated from HotpotQA by FLAN-T5

stages:
  links:
    epochs: 4
    batch_size: 8
    learning_rate: 3.0e-3
    drop_titles: 0.3
  first:
    encoder: &ranker
      name: cross-encoder/ms-marco-MiniLM-L6-v2
      revision: 233902d25c440f23af6f7d6e94d2946bac0bee0a
      lora_rank: 8
      frozen_layers: 3
      int8_base: true
      dropout: 0
    epochs: 1
    batch_size: 4
    encoder_learning_rate: 8.0e-4
    learning_rate: 3.0e-4
    negatives: 1
    beam: 3
    most_pairs: 4
    drop_titles: 0.2
  pair:
    encoder: {<<: *ranker, lora_rank: 32, frozen_layers: 0}
    epochs: 1
    batch_size: 3
    encoder_learning_rate: 8.0e-4
    drop_titles: 0.2
    support: {}
    most_documents: 4
  answer:
    encoder:
      name: deepset/roberta-base-squad2
      revision: adc3b06f79f797d1c575d5479d6f5efe54a9e3b4
      lora_rank: 16
      frozen_layers: 4
      int8_base: true
      dropout: 0
    epochs: 1
    batch_size: 6
    encoder_learning_rate: 5.0e-4
    learning_rate: 5.0e-4
    drop_titles: 0.1
    rescore_support: true
    unanswerable: 0.2
    distractors: 0.12
