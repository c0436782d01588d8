# subjectivity run fast && subjectivity export --model fast -o fast
# The base model teaches a student that does a sixth of its arithmetic.
extends: checkthat2025
data:
  languages: [ar, bg, de, el, en, it, pl, ro, uk]
  extra: [data/supplement, data/ntrex] # NTREX has no labels, only the teacher's and the stored scores
teachers:
  base: {}
variants:
  pooled:
    model:
      backbone: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42
      layers: 6
      trained_layers: all
    loss: {gamma: 0.0, teacher_share: 0.7} # cross-entropy copies the teacher's probabilities
    train: {epochs: 3, batch_size: 64, rate: 2.0e-4, head_rate: 5.0e-4}
