# subjectivity run random-forest
# A comparison model of the EnsembleNet paper: 100 trees on 5,000 TF-IDF terms.
extends: base/english
model: {kind: random_forest}
