# The first step of the shipped reader-zh; frames-queries-cpu.yaml is the second. It has no selection and no graph, so it
# needs no lexicon and no annotator. frames-paper.yaml is the full method. docs/training.md says where to get the data.
method: frames
output: models/reader-zh-start
workers: 2
seed: 1
data:
  train: data/cmrc2018/train.json
  dev: data/cmrc2018/dev.json
  dev_limit: 400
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
    encoder_learning_rate: 6.0e-4
    learning_rate: 1.0e-3
    drop_titles: 0.6
    excerpt: 150
    unanswerable: 0.12
    distractors: 0.1
