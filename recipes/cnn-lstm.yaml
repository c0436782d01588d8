# subjectivity run cnn-lstm
# A comparison model of the EnsembleNet paper: filters of 3 and 5 words beside a BiLSTM.
extends: base/small-network
model: {kind: cnn_lstm, dropout: 0.5}
