# What benchmarks/ablations.py varies: the paper's stages 3 and 4, trained anew on small encoders behind the document
# stages of multihop-en. docs/training.md says where to get the data.
method: multistage
output: models/ablation
start_from: multihop-en
start_stages: [links, first, pair]
workers: 2
seed: 1
max_steps: 100
data:
  train: data/hotpotqa/train.json
  dev: data/hotpotqa/dev.json
  dev_limit: 300
  credit: HotpotQA (Yang et al. 2018), CC BY-SA 4.0

stages:
  links: {epochs: 0, cut: 0.1}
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
  support:
    encoder: {<<: *ranker, lora_rank: 16, frozen_layers: 1}
    epochs: 1
    batch_size: 6
    encoder_learning_rate: 8.0e-4
  answer:
    encoder:
      name: deepset/tinyroberta-squad2
      revision: 12b287c9df677e28b07f0a023850dba68c997dbf
      lora_rank: 16
      frozen_layers: 3
      int8_base: true
      dropout: 0
    epochs: 1
    batch_size: 6
    encoder_learning_rate: 5.0e-4
    learning_rate: 5.0e-4
