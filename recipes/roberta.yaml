# subjectivity run roberta
# A comparison model of the EnsembleNet paper: RoBERTa-base, trained as BERT is.
extends: bert
model:
  backbone: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b
