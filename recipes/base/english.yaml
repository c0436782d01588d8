# The data and text handling of the EnsembleNet paper, for its model and its comparison models.
extends: base/paper
data: {languages: [en]}
models: [en]
preprocess:
  normalise:
    urls: true
    hashtags: true
    mentions: true
    repeated_punctuation: true
    emoji: name # ours: the paper only says that it handles them
model: {max_length: 256}
