# Li, Ouyang and Du 2024, table 1, on 8 GPUs: four fully fine-tuned ELECTRA-large encoders and no link scorer.
method: multistage
output: models/multistage-paper
workers: 8
gpu: true
data:
  train: data/hotpotqa/hotpot_train_v1.1.json
  dev: data/hotpotqa/hotpot_dev_distractor_v1.json
  credit: HotpotQA (Yang et al. 2018), CC BY-SA 4.0

stages:
  first: &stage
    encoder:
      name: google/electra-large-discriminator
      window: 512
      question_tokens: 64
      noise_lambda: 0.15
    epochs: 8
    batch_size: 3
    learning_rate: 1.0e-5
    encoder_learning_rate: 1.0e-5
    adam_epsilon: 1.0e-8
  pair: *stage
  support:
    <<: *stage
    width: 1024
    heads: 16
    graph_layers: 2
    threshold: 0.5
  answer:
    <<: *stage
    width: 1024
    heads: 16
    graph_layers: 3
    threshold: 0.5
    mask: hard
