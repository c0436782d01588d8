# subjectivity run lstm
# A comparison model of the EnsembleNet paper: two bidirectional LSTM layers.
extends: base/small-network
model: {kind: lstm, dropout: 0.3}
