# Every setting of the pipeline. docs/params.md lists what each one allows.

data:
  source: data/checkthat2025 # or data/checkthat2025, data/checkthat2023, or a folder of your own
  languages:     # or a list, such as [en, de]

# pooled learns from all languages, de from German alone, without-de from all but German.
  - en
models:
- en
variants: {}
preprocess:
  drop_leaks: false # a training sentence that recurs in a later split leaves train
  normalise:
    repair_encoding: false # mojibake, HTML entities, control characters, Unicode composition
    direction_marks: false # remove invisible left-to-right and right-to-left marks
    arabic_diacritics: false # remove vowel marks and tatweel
    cyrillic_variants: false # Latin lookalikes and apostrophes inside Cyrillic words
    greek_variants: false # Latin lookalikes, symbol forms and final sigma
    punctuation: false # one form of quotation mark, dash and ellipsis
    lowercase_latin: false
    turkish_i: true # when lower-casing Turkish, I becomes ı
    urls: true  # remove them
    hashtags: true  # remove them
    mentions: true  # remove them
    repeated_punctuation: true  # !!! becomes !
    emoji: name # keep, name or remove

augment:
  sampling: none # none, over or under
  style: all # all, or one of the eight in the prompts file
  seed: 0 # which sentences are rewritten
  generator: stored # stored, api or local
  rewrites: data/dwreco-davinci # the folder of stored rewrites
  prompts: resources/prompts.yaml
  max_calls: 1000 # a run that needs more new responses stops before the first
  api: # the key comes from OPENAI_API_KEY
    base_url:
    model:
    concurrency: 8
    timeout: 120 # seconds for one response
    options: {temperature: 0.9} # sent as they are; null leaves one out
  local:
    model:      # a Hugging Face name or a folder
    batch_size: 16
    temperature: 0.9
    max_new_tokens: 160

model:
  kind: transformer # or cnn, lstm, cnn_lstm, logistic, naive_bayes, svm, random_forest
  backbone: FacebookAI/roberta-large@722cf37b1afa9454edce342e7895e588b6ff1d59    # NAME[@REVISION] or a folder
  layers: all # the backbone is cut to this many, or all
  trained_layers: all # the top ones; all trains the embeddings too
  max_length: 256 # tokens
  head: multi_dropout # linear, plain, mlp or multi_dropout
  dropout: 0.3 # in the head
  backbone_dropout: true  # the backbone's own dropout, in the trained layers

loss:
  gamma: 2.0 # 0 is cross-entropy; more turns attention to the hard sentences
  # Such as {ar: 0.5}, for labels that you trust less.
  language_weights: {}
  # Balance the classes per_language, or over all rows (balanced); or SUBJ's weight; or 1 for none.
  alpha: 1.0

train:
  seed: 0
  epochs: 5
  min_steps: 0   # a small corpus gets more epochs, until it has this many steps
  patience:   # stop after this many epochs with no better dev score, and keep the best
  keep: best # the last epoch, whose rate has decayed; or the best on dev
  batch_size: 16
  accumulation: 1 # batches in one step
  rate: 2e-05
  head_rate:        # null: the same as rate
  bias_rate_factor: 2.0 # for biases and layer norms
  weight_decay: 0.01
  schedule: linear # decay to zero, or constant
  warmup: 0.1 # share of the steps
  clip_norm: 1.0
  precision: auto # bf16 where the hardware has it; or bf16, fp16, fp32
  calibrate: false # Platt scaling on dev
  threshold: 0.5   # on dev, or a probability
  allow_collapse: false # keep a model that gives every dev sentence one label

predict:
  test: true  # choose on dev and dev-test; `subjectivity submit` turns this on

evaluate:
  resamples: 2000 # for bootstrap intervals
  confidence: 0.95
  examples: 15 # confident errors and likely label mistakes in the report
  cues: resources/cues.yaml
  reviews: resources/reviews.tsv # filled by `subjectivity errors import`
  categories: # that a reader can give an error
  - implicit bias or criticism
  - irony or sarcasm
  - loaded compound
  - idiom
  - needs context
  - wrong label
  - other
