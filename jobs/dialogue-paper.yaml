# Jiang et al. 2024, section 5.2, on 8 GPUs: MacBERT, fully fine-tuned on the whole of DialogueMRC.
method: dialogue
output: models/dialogue-paper
workers: 8
gpu: true
data:
  train: data/dialoguemrc/train.json
  dev: data/dialoguemrc/dev.json
  credit: DialogueMRC (Jiang et al. 2024)

stages:
  answer:
    encoder:
      name: hfl/chinese-macbert-base
      window: 512
      overlap: 128
      question_tokens: 64
      question_last: true
      dropout: 0.2
    epochs: 10
    batch_size: 2
    encoder_learning_rate: 2.0e-5
    learning_rate: 2.0e-5
    width: 768
    reach: 40
    relations: [评论, 询问, 详述, 回答, 使动, 继续, 解释, 确认, 应答, 纠正, 背景, 问题-详述, 并列, 对比, 结果, 条件]
