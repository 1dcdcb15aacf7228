# The second step of the shipped dialogue-en: it goes on from dialogue-cpu.yaml, with more weight on links and relations.
method: dialogue
output: models/dialogue-en
start_from: models/dialogue-en-start
workers: 2
seed: 2
max_steps: 800
data:
  train: data/molweni/train.json
  dev: data/molweni/dev.json
  dev_limit: 600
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
    encoder_learning_rate: 4.0e-4
    learning_rate: 6.0e-4
    losses: {answer: 0.4, link: 1, relation: 1.3}
    without_question: 0.05
    link_features: true
    pool_utterances: true
    graph_layers: 1
    relations:
      [Comment, Clarification_question, QAP, Continuation, Acknowledgement, Q-Elab, Result, Elaboration, Explanation,
       Correction, Contrast, Conditional, Background, Narration, Alternation, Parallel]
