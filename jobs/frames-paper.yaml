# Yang, Xu, Zhang and Li 2023, section 4.1, on 8 GPUs. It needs stanza's Chinese models and the lexicons that
# docs/frames.md lists, for training and for answering. The paper gives no edge weights or similarity thresholds.
method: frames
output: models/frames-paper
workers: 8
gpu: true
data:
  train: data/dureader_robust/train.json
  dev: data/dureader_robust/dev.json
  credit: DuReader-robust (Tang et al. 2021)

prepare:
  annotator: {name: stanza, language: zh}
  lexicons:
    folder: data/lexicons
    framenet: framenet17
    frame_words: CFN_LEX_CN.json
    cfn: cfn-dev.json
    hownet: hownet
  selection: {word_weight: 0.5, threshold: 0.1}
  graph: {}

stages:
  answer:
    encoder:
      name: google-bert/bert-base-chinese
      revision: 8f23c25b06e129b6c986331a13d8d025a92cf0ea
      normalize: true
    epochs: 35
    batch_size: 2
    encoder_learning_rate: 2.0e-5
    learning_rate: 2.0e-5
    reasoning: {width: 300, rounds: 2}
