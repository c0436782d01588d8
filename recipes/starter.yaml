# subjectivity run starter
# The base model on the bundled corpus, as in `dvc repro`.
data:
  source: data/starter
