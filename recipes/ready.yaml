# subjectivity run ready
# The model that comes with the package. It learns only from data that allows commercial use.
data:
  source: data/supplement
  languages: [ar, bg, de, en, it] # NTREX's other translations say nothing new
  extra: [data/starter, data/ntrex]
  split: {dev: 0.1, dev_test: 0.0, test: 0.0}
annotate:
  generator: stored
model:
  layers: 10
  trained_layers: 6
  rank: 12 # the weights then take 4 MB
loss:
  gamma: 0.0 # so that its output is a probability
  extra_weight: 0.5 # each line of NTREX comes five times
train:
  start: []
  epochs: 2
  head_rate: 3.0e-4
  # Its dev sentences are invented and too easy to calibrate on. For true probabilities, the
  # threshold with the best F1 is half of that F1, which for SUBJ in news is about 0.7.
  calibrate: false
  threshold: 0.35
