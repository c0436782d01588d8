# subjectivity run arcturus
# Arcturus (CheckThat! 2025): DeBERTa-v3 with focal loss, in its three settings. That is eleven
# models, so pick some with -S 'models=[en,pooled]'.
extends: base/paper
models:
  [ar, bg, de, en, it, pooled, without-ar, without-bg, without-de, without-en, without-it]
preprocess:
  normalise:
    lowercase_latin: true
    punctuation: true
    arabic_diacritics: true
    direction_marks: true
    repair_encoding: true
    cyrillic_variants: true
model:
  backbone: microsoft/deberta-v3-base
  max_length: 128
  head: mlp
loss: {gamma: 2.0, alpha: balanced}
train:
  precision: fp16
  patience: 1
  keep: best
  # The paper names accumulation and a schedule, and gives no values. These are ours.
  epochs: 5
  batch_size: 16
  accumulation: 2
  rate: 2.0e-5
  warmup: 0.1
