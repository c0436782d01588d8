# Each stage depends on its data, its script and the packages that it imports.
# tests/pipeline/test_deps.py holds these lists against the imports.
# A stage over an empty list, such as extra or teacher by default, does not exist.
# Results that git tracks are metrics or plots: an uncached out would turn the run cache off.
vars:
  - curves: src/subjectivity/evaluation/charts/curves.json
    intervals: src/subjectivity/evaluation/charts/intervals.json

stages:
  fetch:
    cmd: python -m stages.fetch
    params: [data]
    deps: [
      '${data.source}',
      constraints/pipeline.txt, stages/__init__.py, stages/fetch.py,
      src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
      src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
      src/subjectivity/pipeline]
    outs:
      - interim/fetched/source

  extra:
    foreach: ${data.extra}
    do:
      cmd: python -m stages.extra "${item}"
      params: [data.columns, data.labels, data.encoding]
      deps: [
        '${item}',
        constraints/pipeline.txt, stages/__init__.py, stages/extra.py,
        src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
        src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
        src/subjectivity/pipeline]
      outs:
        - interim/fetched/_${item}.corpus

  start:
    foreach: ${train.start}
    do:
      cmd: python -m stages.start
      params: [train.start]
      deps: [
        '${item}',
        constraints/pipeline.txt, stages/__init__.py, stages/start.py,
        src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
        src/subjectivity/text, src/subjectivity/files, src/subjectivity/corpus, src/subjectivity/models,
        src/subjectivity/pipeline]
      outs:
        - interim/inherited/start

  split:
    cmd: python -m stages.split
    params: [data]
    deps: [
      interim/fetched/source,
      constraints/pipeline.txt, stages/__init__.py, stages/split.py,
      src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
      src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
      src/subjectivity/pipeline]
    outs:
      - splits.lock: {cache: false, persist: true} # it only grows, so this stage has no run cache

  preprocess:
    cmd: python -m stages.preprocess
    params: [data, preprocess]
    deps: [
      interim/fetched, splits.lock,
      constraints/pipeline.txt, stages/__init__.py, stages/preprocess.py,
      src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
      src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
      src/subjectivity/pipeline]
    outs:
      - interim/prepared
      - interim/held_out_labels.parquet # only evaluate may depend on these
      - interim/card.json
      - interim/agreement.json
      - interim/inherited/credits.json
    plots:
      - plots/audit.csv: {cache: false, x: rows, y: language, template: bar_horizontal, title: Sentences}

  augment:
    cmd: python -m stages.augment
    params: [augment, models, variants, preprocess.normalise]
    deps: [
      interim/prepared, '${augment.rewrites}', '${augment.prompts}',
      constraints/pipeline.txt, stages/__init__.py, stages/augment.py,
      src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
      src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
      src/subjectivity/llm, src/subjectivity/augment, src/subjectivity/pipeline]
    outs:
      - interim/augmented
      - interim/rewrites.parquet
      - interim/responses.json
    plots:
      - plots/rewrites.csv: {cache: false, x: kept, y: style, template: bar_horizontal, title: Rewrites}

  annotate:
    cmd: python -m stages.annotate
    params: [annotate, data.source, model.kind, models, variants, members, teachers]
    deps: [
      interim/prepared/train.parquet, interim/prepared/unlabelled.parquet, '${annotate.scores}',
      '${annotate.guidelines}',
      constraints/pipeline.txt, stages/__init__.py, stages/annotate.py,
      src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
      src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
      src/subjectivity/llm, src/subjectivity/annotate, src/subjectivity/pipeline]
    outs:
      - interim/inherited/annotated
      - interim/annotate_responses.json

  backbone:
    cmd: python -m stages.backbone
    params: [model.backbone, model.kind, models, variants, members, teachers]
    deps: [
      constraints/pipeline.txt, stages/__init__.py, stages/backbone.py,
      src/subjectivity/errors.py, src/subjectivity/progress.py, src/subjectivity/cache, src/subjectivity/corpus,
      src/subjectivity/pipeline]
    outs:
      - interim/backbones: {cache: false} # links, through which DVC reads the folders' own files

  teacher:
    foreach: ${teachers}
    do:
      cmd: python -m stages.teacher ${key}
      params: [annotate, model, loss, train, members, teachers, preprocess.normalise]
      deps: [
        interim/prepared/train.parquet, interim/prepared/dev.parquet, interim/inherited/credits.json,
        interim/inherited/annotated, interim/backbones, '${annotate.guidelines}',
        constraints/pipeline.txt, stages/__init__.py, stages/teacher.py,
        src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
        src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
        src/subjectivity/llm, src/subjectivity/annotate, src/subjectivity/models, src/subjectivity/training,
        src/subjectivity/pipeline]
      outs:
        - interim/teachers/${key}

  teach:
    foreach: ${teachers}
    do:
      cmd: python -m stages.teach ${key}
      params: [annotate.api.base_url]
      deps: [
        'interim/teachers/${key}', interim/prepared/train.parquet, interim/prepared/unlabelled.parquet,
        constraints/pipeline.txt, stages/__init__.py, stages/teach.py,
        src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
        src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
        src/subjectivity/llm, src/subjectivity/annotate, src/subjectivity/models, src/subjectivity/training,
        src/subjectivity/pipeline]
      outs:
        - interim/inherited/soft_labels/${key}.parquet

  train:
    foreach: ${models}
    do:
      cmd: python -m stages.train ${item}
      params: [annotate, model, loss, train, members, teachers, variants, preprocess.normalise]
      deps: [
        'interim/augmented/${item}.parquet', interim/prepared/train.parquet, interim/prepared/dev.parquet,
        interim/inherited, interim/backbones, '${annotate.guidelines}',
        constraints/pipeline.txt, stages/__init__.py, stages/train.py,
        src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
        src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
        src/subjectivity/llm, src/subjectivity/annotate, src/subjectivity/models, src/subjectivity/training,
        src/subjectivity/pipeline]
      outs:
        - models/${item}
        - interim/curves/${item}.csv

  predict:
    foreach: ${models}
    do:
      cmd: python -m stages.predict ${item}
      params: [predict, annotate.api.base_url]
      deps: [
        'models/${item}', interim/prepared,
        constraints/pipeline.txt, stages/__init__.py, stages/predict.py,
        src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
        src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
        src/subjectivity/llm, src/subjectivity/annotate, src/subjectivity/models, src/subjectivity/pipeline]
      outs:
        - predictions/${item}.parquet

  evaluate:
    cmd: python -m stages.evaluate
    params:
      - params.yaml: # all of it, since the report shows it
    deps: [
      predictions, interim/curves, interim/inherited, interim/prepared, interim/held_out_labels.parquet,
      interim/card.json, interim/agreement.json, plots/audit.csv, plots/rewrites.csv, '${evaluate.cues}',
      '${evaluate.reviews}',
      constraints/pipeline.txt, stages/__init__.py, stages/evaluate.py,
      src/subjectivity/errors.py, src/subjectivity/schema.py, src/subjectivity/progress.py,
      src/subjectivity/text, src/subjectivity/cache, src/subjectivity/files, src/subjectivity/corpus,
      src/subjectivity/evaluation, src/subjectivity/pipeline]
    outs:
      - reports
    metrics:
      - metrics/scores.json: {cache: false}
    plots:
      - plots/scores.csv: {cache: false, x: macro_f1, y: language, template: '${intervals}', title: Macro-F1}
      - plots/leaderboard.csv: {cache: false, x: macro_f1, y: track, template: '${intervals}', title: Official tracks}
      - plots/confusion.csv: {cache: false, x: predicted, y: actual, template: confusion, title: Confusion matrix}
      - plots/precision_recall.csv: {cache: false, x: recall, y: precision, template: '${curves}', title: Finding SUBJ}
      - plots/thresholds.csv: {cache: false, x: threshold, y: macro_f1, template: '${curves}', title: Thresholds}
      - plots/reliability.csv: {cache: false, x: probability, y: observed, template: '${curves}', title: Reliability}
      - plots/slices.csv: {cache: false, x: error_rate, y: slice, template: '${intervals}', title: Errors by slice}
      - plots/cues.csv: {cache: false, x: share_of_errors, y: cue, template: '${intervals}', title: Cues in errors}
      - plots/categories.csv: {cache: false, x: errors, y: category, template: bar_horizontal, title: Kinds of error}
      - plots/agreement.csv: {cache: false, x: auc, y: language, template: bar_horizontal, title: Model-labelled scores}
      - plots/training.csv: {cache: false, x: epoch, y: dev_f1, template: '${curves}', title: Training}

# Second views of two of those tables.
plots:
  - confusion by language: {x: predicted, y: {plots/confusion.csv: row}, y_label: actual, template: confusion_normalized}
  - loss: {x: epoch, y: {plots/training.csv: [train_loss, dev_loss]}, y_label: loss, template: '${curves}'}
