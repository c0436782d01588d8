# subjectivity run bert
# A comparison model of the EnsembleNet paper: BERT-base with a plain head.
extends: base/english
model:
  backbone: google-bert/bert-base-uncased@86b5e0934494bd15c9632b12f734a8a67f723594
train:
  epochs: 4
  batch_size: 16
  patience: 2 # ours
