# The second step of the shipped reader-zh: it goes on from frames-cpu.yaml, with most questions turned into search queries.
method: frames
output: models/reader-zh
start_from: models/reader-zh-start
workers: 2
seed: 2
max_steps: 1000
data:
  train: data/cmrc2018/train.json
  dev: data/cmrc2018/dev.json
  dev_limit: 300
  credit: CMRC 2018 (Cui et al. 2019), CC BY-SA 4.0

stages:
  answer:
    encoder:
      name: google-bert/bert-base-chinese
      revision: 8f23c25b06e129b6c986331a13d8d025a92cf0ea
      lora_rank: 24
      frozen_layers: 3
      int8_base: true
      dropout: 0
      normalize: true
    epochs: 1
    batch_size: 4
    encoder_learning_rate: 5.0e-4
    learning_rate: 4.0e-4
    drop_titles: 0.7
    excerpt: 130
    unanswerable: 0.07
    distractors: 0.05
    queries: 0.85
    quantities: 0.6
    echo_cost: 0.4
