# subjectivity run starter
# The default model on the bundled corpus, as in `dvc repro`.
data:
  source: data/starter
