# subjectivity run ensemblenet
# EnsembleNet (CheckThat! 2025): RoBERTa-large with a multi-dropout head, on English.
extends: base/english
model:
  backbone: FacebookAI/roberta-large@722cf37b1afa9454edce342e7895e588b6ff1d59
  head: multi_dropout
  dropout: 0.3
loss: {gamma: 2.0, alpha: 1}
train:
  epochs: 5
  batch_size: 16
  rate: 2.0e-5
  bias_rate_factor: 2.0
  warmup: 0.1
  clip_norm: 1.0
