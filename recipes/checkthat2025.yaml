# subjectivity run checkthat2025
# The base model on the CheckThat! 2025 benchmark, with a language model's scores as soft labels.
data:
  source: data/checkthat2025
  extra: [data/supplement]
annotate:
  generator: stored
loss:
  teacher_share: 0.5
  language_shares: {ar: 1.0} # the Arabic training labels are close to noise
train:
  start: []
  epochs: 2
  batch_size: 16
