# subjectivity run baseline
# The organisers' baseline: logistic regression on mean-pooled sentence embeddings.
extends: base/paper
models: [ar, de, en, it, pooled]
model:
  kind: logistic
  backbone: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42
loss: {alpha: balanced}
