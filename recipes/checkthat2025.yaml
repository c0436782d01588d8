# subjectivity run checkthat2025
# The default model on the CheckThat! 2025 benchmark.
data:
  source: data/checkthat2025
  extra: [data/supplement]
loss:
  language_weights: {ar: 0.5} # models score near chance on the Arabic dev-test, so its labels count less
train:
  epochs: 1 # one pass over both corpora costs less than two over the benchmark's, and does as well
  batch_size: 16
