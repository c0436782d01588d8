# Every setting of the pipeline. docs/params.md lists what each one allows.

data:
  source: data/checkthat2025 # or data/checkthat2025, data/checkthat2023, or your own table or folder
  languages: all # or a list, such as [en, de]
  # More corpora to train on, such as [data/supplement].
  extra:
    - data/supplement
  # Your names for our columns, such as {sentence: Satz, label: Urteil}.
  columns: {}
  # Your spellings of the labels, such as {SUBJ: [Meinung], OBJ: [Fakt]}.
  labels: {}
  encoding:      # of text files that are not Unicode, such as cp1252
  split: # the shares held out of a corpus that does not come in splits
    dev: 0.15
    dev_test: 0.1
    test: 0.1
    seed: 0

# pooled learns from all languages, de from German alone, without-de from all but German.
models:
  - pooled
# Changes for one entry of models, such as {de: {model: {backbone: ...}}}.
variants: {}
# With members, each model is their ensemble, such as {a: {}, b: {train: {seed: 1}}}.
members:
  large:
    weight: 1.0
    languages:
    model: {}
    loss: {}
    train: {}
  unmixed:
    weight: 1.0
    languages:
    model:
      layers: 22
      trained_layers: 8
      rank: 16
    loss:
      extra_weight: 0.0
    train:
      rate: 4e-05
      batch_size: 16
  english:
    weight: 1.5
    languages:
      - en
    model:
      backbone: FacebookAI/roberta-large@722cf37b1afa9454edce342e7895e588b6ff1d59
    loss: {}
    train:
      rate: 4e-05
      batch_size: 16
# Models to distil from, each as changes to these params, such as {big: {model: {layers: 12}}}.
teachers: {}
preprocess:
  drop_leaks: true # a training sentence that recurs in a later split leaves train
  normalise:
    repair_encoding: true # mojibake, HTML entities, control characters, Unicode composition
    direction_marks: true # remove invisible left-to-right and right-to-left marks
    arabic_diacritics: true # remove vowel marks and tatweel
    cyrillic_variants: true # Latin lookalikes and apostrophes inside Cyrillic words
    greek_variants: true # Latin lookalikes, symbol forms and final sigma
    punctuation: false # one form of quotation mark, dash and ellipsis
    lowercase_latin: false
    turkish_i: true # when lower-casing Turkish, I becomes ı
    urls: false # remove them
    hashtags: false # remove them
    mentions: false # remove them
    repeated_punctuation: false # !!! becomes !
    emoji: keep # keep, name or remove

augment:
  sampling: none # none, over or under
  style: all # all, or one of the eight in the prompts file
  seed: 0 # which sentences are rewritten
  generator: stored # stored, api or local
  rewrites: data/starter # the folder of stored rewrites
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

annotate:
  generator: stored # none, stored, api or local: where a language model's scores come from
  scores: data/scores # the folder of stored scores
  guidelines: resources/guidelines.md
  sentences_per_call: 20
  max_calls: 1000
  api: # the key comes from OPENAI_API_KEY
    base_url:
    model:
    concurrency: 8
    timeout: 120
    options: {temperature: 0}
  local:
    model:
    batch_size: 4
    temperature: 0
    max_new_tokens: 400

model:
  kind: transformer # or cnn, lstm, cnn_lstm, logistic, naive_bayes, svm, random_forest, llm
  backbone: FacebookAI/xlm-roberta-large@c23d21b0620b635a76227c604d44e43a9f0ee389 # NAME[@REVISION] or a folder
  layers: 20 # the backbone is cut to this many, or all
  trained_layers: 6 # the top ones; all trains the embeddings too
  rank:      # train low-rank changes of this rank in those layers, and not their own weights
  max_length: 128 # tokens
  overflow: windows # the predict stage reads a longer sentence in several; or cut
  head: linear # linear, plain, mlp or multi_dropout
  dropout: 0.0 # in the head
  backbone_dropout: false # the backbone's own dropout, in the trained layers

loss:
  gamma: 1.0 # 0 is cross-entropy; more turns attention to the hard sentences
  # Such as {ar: 0.5}, for labels that you trust less.
  language_weights: {}
  # Balance the classes per_language, or over all rows (balanced); or SUBJ's weight; or 1 for none.
  alpha: per_language
  extra_weight: 1.0 # of the rows from data.extra; 0 leaves them out
  teacher_share: 0.5 # of a labelled sentence's target, if it has a teacher's or annotate's score
  # Another share for some languages, such as {ar: 1.0}, for labels that you do not trust.
  language_shares:
    ar: 1.0

train:
  # A trained model to go on from, such as [../newsroom/models/pooled].
  start: []
  processes: 1 # one for each GPU
  seed: 0
  epochs: 2
  min_steps: 100 # a small corpus gets more epochs, until it has this many steps
  patience: 3 # stop after this many epochs with no better dev score, and keep the best
  keep: last # the last epoch, whose rate has decayed; or the best on dev
  batch_size: 32
  packing: true # fill rows of one shape with sentences, about batch_size of them in a batch
  cuda_graph: false # replay each packed step as one graph on a GPU; not yet tested on one
  accumulation: 1 # batches in one step
  rate: 5.0e-5
  head_rate: 1.5e-4 # null: the same as rate
  bias_rate_factor: 1.0 # for biases and layer norms
  weight_decay: 0.01
  schedule: linear # decay to zero, or constant
  warmup: 0.1 # share of the steps
  clip_norm: 1.0
  precision: auto # bf16 where the hardware has it; or bf16, fp16, fp32
  calibrate: true # Platt scaling on dev
  threshold: tuned # on dev, or a probability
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
