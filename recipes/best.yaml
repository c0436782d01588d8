# subjectivity run best
# Four unlike models, which err on different sentences. Half an hour on two cores with bf16.
extends: checkthat2025
members:
  base: {} # the default model
  large:
    model:
      backbone: FacebookAI/xlm-roberta-large@c23d21b0620b635a76227c604d44e43a9f0ee389
      layers: 20
      trained_layers: 6
    train: {rate: 4.0e-5}
  large-unmixed: # shares its 14 frozen layers, and their cache, with the one above
    model:
      backbone: FacebookAI/xlm-roberta-large@c23d21b0620b635a76227c604d44e43a9f0ee389
      layers: 18
      trained_layers: 4
    loss: {extra_weight: 0.0}
    train: {rate: 4.0e-5, epochs: 2, batch_size: 32}
  english:
    languages: [en]
    weight: 2.0
    model:
      backbone: FacebookAI/roberta-large@722cf37b1afa9454edce342e7895e588b6ff1d59
      layers: 20
      trained_layers: 6
    train: {rate: 4.0e-5, epochs: 2}
