# Ten steps of every stage, to check a setup. The model that it makes is of no use.
method: multistage
output: models/debug
max_steps: 10
data:
  train: examples/train.jsonl
  dev: examples/questions.jsonl
  dev_limit: 16

stages:
  links: {epochs: 10, batch_size: 2}
  first: &stage
    encoder:
      name: cross-encoder/ms-marco-MiniLM-L6-v2
      lora_rank: 4
    epochs: 10
    batch_size: 1
  pair: *stage
  support: *stage
  answer: *stage
