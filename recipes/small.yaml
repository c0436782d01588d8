# subjectivity run small
# A six-layer MiniLM on your own corpus. It needs many sentences, which annotate can score.
model:
  backbone: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42
  layers: 6
  trained_layers: all
loss: {gamma: 0.0} # cross-entropy copies the soft labels
train: {epochs: 3, batch_size: 64, rate: 2.0e-4, head_rate: 5.0e-4}
