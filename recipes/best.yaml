# subjectivity run best
# Three large models, which err on different sentences.
extends: checkthat2025
model:
  backbone: FacebookAI/xlm-roberta-large@c23d21b0620b635a76227c604d44e43a9f0ee389
  layers: 20
  trained_layers: 6
train: {rate: 5.0e-5, batch_size: 32}
members:
  large: {}
  unmixed: # it shares the 14 frozen layers, and their cache, and never sees the supplement
    model: {layers: 22, trained_layers: 8, rank: 16}
    loss: {extra_weight: 0.0}
    train: {rate: 4.0e-5, batch_size: 16}
  english:
    languages: [en]
    weight: 1.5
    model: {backbone: FacebookAI/roberta-large@722cf37b1afa9454edce342e7895e588b6ff1d59}
    train: {rate: 4.0e-5, batch_size: 16}
