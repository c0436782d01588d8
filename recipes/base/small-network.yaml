# How the EnsembleNet paper's small networks are trained. It does not say, so all of this is ours.
extends: base/english
train:
  epochs: 4 # as its transformers; after that, these networks learn the 830 sentences by heart
  batch_size: 32
  rate: 1.0e-3
  weight_decay: 0.0
  schedule: constant
