# subjectivity run checkthat2023
# The base model on the English, German and Turkish data of CheckThat! 2023.
data:
  source: data/checkthat2023
train:
  start: []
