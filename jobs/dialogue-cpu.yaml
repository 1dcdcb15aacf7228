# The first step of the shipped dialogue-en; dialogue-links-cpu.yaml is the second.
# docs/training.md says where to get the data.
method: dialogue
output: models/dialogue-en-start
workers: 2
seed: 1
max_steps: 1000
data:
  train: data/molweni/train.json
  dev: data/molweni/dev.json
  dev_limit: 1000
  credit: Molweni (Li et al. 2020), Apache-2.0

stages:
  answer:
    encoder:
      name: deepset/roberta-base-squad2
      revision: adc3b06f79f797d1c575d5479d6f5efe54a9e3b4
      lora_rank: 16
      frozen_layers: 4
      int8_base: true
      dropout: 0
    epochs: 1
    batch_size: 4
    encoder_learning_rate: 5.0e-4
    learning_rate: 1.5e-3
    link_features: true
    graph_layers: 1
    relations:
      [Comment, Clarification_question, QAP, Continuation, Acknowledgement, Q-Elab, Result, Elaboration, Explanation,
       Correction, Contrast, Conditional, Background, Narration, Alternation, Parallel]
