# Chinese dialogue on a CPU, starting from the shipped reader-zh, whose encoder settings it must repeat.
method: dialogue
output: models/dialogue-zh
start_from: reader-zh
workers: 2
seed: 1
data:
  train: data/dialoguemrc/train.json
  dev: data/dialoguemrc/dev.json
  credit: DialogueMRC (Jiang et al. 2024)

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
    batch_size: 1
    encoder_learning_rate: 2.0e-4
    learning_rate: 1.0e-3
    link_features: true
    without_question: 0.05
    relations: [评论, 询问, 详述, 回答, 使动, 继续, 解释, 确认, 应答, 纠正, 背景, 问题-详述, 并列, 对比, 结果, 条件]
