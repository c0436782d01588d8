# What the papers' recipes start from: plain fine-tuning, with none of our tuned defaults.
# It sets every key that shapes a model, so a change to params.yaml cannot leak into a paper.
# Where a paper's recipe leaves a key at its value here, the paper is silent and the value is ours.
data: {source: data/checkthat2025, languages: all, extra: [], columns: {}, labels: {}}
models: [pooled]
variants: {}
members: {}
teachers: {}
preprocess:
  drop_leaks: false
  normalise:
    repair_encoding: false
    direction_marks: false
    arabic_diacritics: false
    cyrillic_variants: false
    greek_variants: false
    punctuation: false
    lowercase_latin: false
    turkish_i: true
    urls: false
    hashtags: false
    mentions: false
    repeated_punctuation: false
    emoji: keep
augment: {sampling: none, style: all, seed: 0, generator: stored, rewrites: data/dwreco-davinci}
annotate: {generator: none}
model:
  kind: transformer
  backbone: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b
  layers: all
  trained_layers: all
  rank: null
  max_length: 128
  overflow: cut
  head: plain
  dropout: 0.1
  backbone_dropout: true
loss: {gamma: 0.0, alpha: 1, language_weights: {}, language_shares: {}}
train:
  start: []
  seed: 0
  epochs: 3
  min_steps: 0
  patience: null
  keep: best
  batch_size: 16
  packing: false
  accumulation: 1
  rate: 2.0e-5
  head_rate: null
  bias_rate_factor: 1.0
  weight_decay: 0.01
  schedule: linear
  warmup: 0.0
  clip_norm: 1.0
  precision: auto
  calibrate: false
  threshold: 0.5
  allow_collapse: false
