# The full frames method at a size for two CPU cores. It needs spaCy's Chinese pipeline and the lexicons that
# docs/frames.md lists, for training and for answering. docs/training.md says where to get the data.
method: frames
output: models/frames-full
workers: 2
seed: 1
max_steps: 700
data:
  train: data/cmrc2018/train.json
  dev: data/cmrc2018/dev.json
  dev_limit: 600
  credit: CMRC 2018 (Cui et al. 2019), CC BY-SA 4.0

prepare:
  annotator: {name: spacy, language: zh}
  lexicons:
    folder: data/lexicons
    framenet: framenet17
    frame_words: CFN_LEX_CN.json
    cfn: cfn-dev.json
    hownet: hownet
  selection: {}
  graph: {}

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
    excerpt: 150
    reasoning: {}
