# The last step of the shipped multihop-en trains nothing. It sets how many pairs are read, and fits the confidence to that.
method: multistage
output: models/multihop-en
start_from: models/multihop-en-workplace
workers: 2
data:
  train: data/hotpotqa/train.json
  dev: [data/hotpotqa/dev.json, data/2wiki/dev.json, data/workplace/dev.jsonl]
  dev_limit: 300
  credit: >-
    HotpotQA (Yang et al. 2018), CC BY-SA 4.0; 2WikiMultihopQA (Ho et al. 2020); MuSiQue (Trivedi et al. 2022),
    CC BY 4.0; single-hop questions generated from HotpotQA by FLAN-T5, and comparisons by rule; workplace documents
    and questions written and labelled by a language model

stages:
  links: {epochs: 0, cut: 0.05}
  first:
    encoder: &ranker
      name: cross-encoder/ms-marco-MiniLM-L6-v2
      revision: 233902d25c440f23af6f7d6e94d2946bac0bee0a
      lora_rank: 8
      frozen_layers: 3
      int8_base: true
      dropout: 0
    epochs: 0
    beam: 3
    most_pairs: 4
  pair:
    encoder: {<<: *ranker, lora_rank: 32, frozen_layers: 0}
    epochs: 0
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
    epochs: 0
    cross_attention: false
    graph_layers: 1
    multi_level: false
    least_support: 0.04
    rescore_support: true
    unanswerable: 0.1
