# subjectivity run cnn
# A comparison model of the EnsembleNet paper: filters of 3, 4 and 5 words (the sizes are ours).
extends: base/small-network
model: {kind: cnn, dropout: 0.5}
