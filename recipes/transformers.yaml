# subjectivity run transformers && subjectivity export --model transformers --format transformers -o hub
# The base model with the head of transformers' own classifiers, which read the first token.
extends: checkthat2025
model:
  head: plain
