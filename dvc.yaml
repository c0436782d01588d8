# Each stage lists just the code that it imports, and tests/test_deps.py holds it to that.
# A stage over an empty list, such as extra or teacher by default, does not exist.
# Results that git tracks are metrics or plots: an uncached out would turn the run cache off.
vars:
  - charts: src/subjectivity/evaluation/charts

stages:
  fetch:
    cmd: python -m stages.fetch
    params: [data]
    deps:
      - ${data.source}
      - constraints/pipeline.txt
      - stages/__init__.py
      - stages/fetch.py
      - src/subjectivity/cache.py
      - src/subjectivity/corpus/card.py
      - src/subjectivity/corpus/columns.py
      - src/subjectivity/corpus/delimited.py
      - src/subjectivity/corpus/downloads.py
      - src/subjectivity/corpus/formats.py
      - src/subjectivity/corpus/naming.py
      - src/subjectivity/corpus/params.py
      - src/subjectivity/corpus/sentences.py
      - src/subjectivity/corpus/sources.py
      - src/subjectivity/corpus/splitting.py
      - src/subjectivity/corpus/tables.py
      - src/subjectivity/errors.py
      - src/subjectivity/runs/params.py
      - src/subjectivity/schema.py
      - src/subjectivity/scores.py
      - src/subjectivity/text/fingerprint.py
      - src/subjectivity/text/params.py
    outs:
      - interim/fetched/source

  extra:
    foreach: ${data.extra}
    do:
      cmd: python -m stages.extra "${item}"
      deps:
        - ${item}
        - constraints/pipeline.txt
        - stages/__init__.py
        - stages/extra.py
        - src/subjectivity/cache.py
        - src/subjectivity/corpus/card.py
        - src/subjectivity/corpus/columns.py
        - src/subjectivity/corpus/delimited.py
        - src/subjectivity/corpus/downloads.py
        - src/subjectivity/corpus/extras.py
        - src/subjectivity/corpus/formats.py
        - src/subjectivity/corpus/naming.py
        - src/subjectivity/corpus/params.py
        - src/subjectivity/corpus/sentences.py
        - src/subjectivity/corpus/sources.py
        - src/subjectivity/corpus/splitting.py
        - src/subjectivity/corpus/tables.py
        - src/subjectivity/errors.py
        - src/subjectivity/schema.py
        - src/subjectivity/scores.py
        - src/subjectivity/text/fingerprint.py
        - src/subjectivity/text/params.py
      outs:
        - interim/fetched/_${item}.corpus

  start:
    foreach: ${train.start}
    do:
      cmd: python -m stages.start
      params: [train.start]
      deps:
        - ${item}
        - constraints/pipeline.txt
        - stages/__init__.py
        - stages/start.py
        - src/subjectivity/errors.py
        - src/subjectivity/models/params.py
        - src/subjectivity/models/settings.py
        - src/subjectivity/outputs.py
        - src/subjectivity/runs/params.py
        - src/subjectivity/schema.py
        - src/subjectivity/scores.py
        - src/subjectivity/text/params.py
      outs:
        - interim/origins/start

  preprocess:
    cmd: python -m stages.preprocess
    params: [data, preprocess]
    deps:
      - interim/fetched
      - constraints/pipeline.txt
      - stages/__init__.py
      - stages/preprocess.py
      - src/subjectivity/cache.py
      - src/subjectivity/corpus/audit.py
      - src/subjectivity/corpus/card.py
      - src/subjectivity/corpus/columns.py
      - src/subjectivity/corpus/delimited.py
      - src/subjectivity/corpus/downloads.py
      - src/subjectivity/corpus/extras.py
      - src/subjectivity/corpus/formats.py
      - src/subjectivity/corpus/naming.py
      - src/subjectivity/corpus/params.py
      - src/subjectivity/corpus/prepare.py
      - src/subjectivity/corpus/sentences.py
      - src/subjectivity/corpus/sources.py
      - src/subjectivity/corpus/splitting.py
      - src/subjectivity/corpus/tables.py
      - src/subjectivity/errors.py
      - src/subjectivity/outputs.py
      - src/subjectivity/runs/params.py
      - src/subjectivity/schema.py
      - src/subjectivity/scores.py
      - src/subjectivity/text/fingerprint.py
      - src/subjectivity/text/normalise.py
      - src/subjectivity/text/params.py
    outs:
      - interim/prepared
      - interim/held_out_labels.parquet # only evaluate may depend on these
      - interim/card.json
      - interim/origins/credits.json
    plots:
      - plots/audit.csv: {cache: false, x: SUBJ, y: OBJ, template: '${charts}/audit.json'}

  augment:
    cmd: python -m stages.augment
    params: [augment, models, variants, preprocess.normalise]
    deps:
      - interim/prepared
      - ${augment.rewrites}
      - ${augment.prompts}
      - constraints/pipeline.txt
      - stages/__init__.py
      - stages/augment.py
      - src/subjectivity/augment/api.py
      - src/subjectivity/augment/augmenter.py
      - src/subjectivity/augment/filters.py
      - src/subjectivity/augment/generator.py
      - src/subjectivity/augment/live.py
      - src/subjectivity/augment/local.py
      - src/subjectivity/augment/params.py
      - src/subjectivity/augment/prompts.py
      - src/subjectivity/augment/responses.py
      - src/subjectivity/augment/sampling.py
      - src/subjectivity/augment/stored.py
      - src/subjectivity/augment/summary.py
      - src/subjectivity/cache.py
      - src/subjectivity/corpus/card.py
      - src/subjectivity/corpus/columns.py
      - src/subjectivity/corpus/delimited.py
      - src/subjectivity/corpus/downloads.py
      - src/subjectivity/corpus/formats.py
      - src/subjectivity/corpus/model_names.py
      - src/subjectivity/corpus/params.py
      - src/subjectivity/corpus/sentences.py
      - src/subjectivity/corpus/tables.py
      - src/subjectivity/errors.py
      - src/subjectivity/hub.py
      - src/subjectivity/outputs.py
      - src/subjectivity/progress.py
      - src/subjectivity/runs/params.py
      - src/subjectivity/runs/responses.py
      - src/subjectivity/schema.py
      - src/subjectivity/scores.py
      - src/subjectivity/text/fingerprint.py
      - src/subjectivity/text/normalise.py
      - src/subjectivity/text/params.py
    outs:
      - interim/augmented
      - interim/rewrites.parquet
      - interim/responses.json
    metrics:
      - metrics/rewrites: {cache: false}
    plots:
      - plots/rewrites.csv: {cache: false, x: style, y: kept, template: '${charts}/rewrites.json'}

  teacher:
    foreach: ${teachers}
    do:
      cmd: python -m stages.teacher ${key}
      params: [model, loss, train, members, teachers, preprocess.normalise]
      deps:
        - interim/prepared/train.parquet
        - interim/prepared/dev.parquet
        - interim/origins/credits.json
        - constraints/pipeline.txt
        - stages/__init__.py
        - stages/teacher.py
        - src/subjectivity/blobs.py
        - src/subjectivity/cache.py
        - src/subjectivity/corpus/naming.py
        - src/subjectivity/errors.py
        - src/subjectivity/hub.py
        - src/subjectivity/models/batching.py
        - src/subjectivity/models/classical.py
        - src/subjectivity/models/devices.py
        - src/subjectivity/models/embeddings.py
        - src/subjectivity/models/encoder.py
        - src/subjectivity/models/ensemble.py
        - src/subjectivity/models/heads.py
        - src/subjectivity/models/kernels.py
        - src/subjectivity/models/model.py
        - src/subjectivity/models/network.py
        - src/subjectivity/models/params.py
        - src/subjectivity/models/pretrained.py
        - src/subjectivity/models/settings.py
        - src/subjectivity/models/small.py
        - src/subjectivity/models/transformer.py
        - src/subjectivity/models/windows.py
        - src/subjectivity/outputs.py
        - src/subjectivity/progress.py
        - src/subjectivity/runs/jobs.py
        - src/subjectivity/runs/params.py
        - src/subjectivity/schema.py
        - src/subjectivity/scores.py
        - src/subjectivity/text/language.py
        - src/subjectivity/text/normalise.py
        - src/subjectivity/text/params.py
        - src/subjectivity/training/checkpoints.py
        - src/subjectivity/training/decision.py
        - src/subjectivity/training/fit.py
        - src/subjectivity/training/job.py
        - src/subjectivity/training/loop.py
        - src/subjectivity/training/losses.py
        - src/subjectivity/training/networks.py
        - src/subjectivity/training/optimiser.py
        - src/subjectivity/training/params.py
        - src/subjectivity/training/processes.py
        - src/subjectivity/training/weights.py
      outs:
        - interim/teachers/${key}

  teach:
    foreach: ${teachers}
    do:
      cmd: python -m stages.teach ${key}
      params: [train.precision]
      deps:
        - interim/teachers/${key}
        - interim/prepared/train.parquet
        - interim/prepared/unlabelled.parquet
        - constraints/pipeline.txt
        - stages/__init__.py
        - stages/teach.py
        - src/subjectivity/blobs.py
        - src/subjectivity/cache.py
        - src/subjectivity/errors.py
        - src/subjectivity/hub.py
        - src/subjectivity/models/batching.py
        - src/subjectivity/models/classical.py
        - src/subjectivity/models/devices.py
        - src/subjectivity/models/embeddings.py
        - src/subjectivity/models/encoder.py
        - src/subjectivity/models/ensemble.py
        - src/subjectivity/models/heads.py
        - src/subjectivity/models/kernels.py
        - src/subjectivity/models/model.py
        - src/subjectivity/models/network.py
        - src/subjectivity/models/params.py
        - src/subjectivity/models/pretrained.py
        - src/subjectivity/models/settings.py
        - src/subjectivity/models/small.py
        - src/subjectivity/models/transformer.py
        - src/subjectivity/models/windows.py
        - src/subjectivity/outputs.py
        - src/subjectivity/progress.py
        - src/subjectivity/runs/params.py
        - src/subjectivity/schema.py
        - src/subjectivity/scores.py
        - src/subjectivity/text/language.py
        - src/subjectivity/text/normalise.py
        - src/subjectivity/text/params.py
        - src/subjectivity/training/teaching.py
      outs:
        - interim/origins/lessons/${key}.parquet

  train:
    foreach: ${models}
    do:
      cmd: python -m stages.train ${item}
      params: [model, loss, train, members, teachers, variants, preprocess.normalise]
      deps:
        - interim/augmented/${item}.parquet
        - interim/prepared/train.parquet
        - interim/prepared/dev.parquet
        - interim/origins
        - constraints/pipeline.txt
        - stages/__init__.py
        - stages/train.py
        - src/subjectivity/blobs.py
        - src/subjectivity/cache.py
        - src/subjectivity/corpus/naming.py
        - src/subjectivity/errors.py
        - src/subjectivity/hub.py
        - src/subjectivity/models/batching.py
        - src/subjectivity/models/classical.py
        - src/subjectivity/models/devices.py
        - src/subjectivity/models/embeddings.py
        - src/subjectivity/models/encoder.py
        - src/subjectivity/models/ensemble.py
        - src/subjectivity/models/heads.py
        - src/subjectivity/models/kernels.py
        - src/subjectivity/models/model.py
        - src/subjectivity/models/network.py
        - src/subjectivity/models/params.py
        - src/subjectivity/models/pretrained.py
        - src/subjectivity/models/settings.py
        - src/subjectivity/models/small.py
        - src/subjectivity/models/transformer.py
        - src/subjectivity/models/windows.py
        - src/subjectivity/outputs.py
        - src/subjectivity/progress.py
        - src/subjectivity/runs/jobs.py
        - src/subjectivity/runs/params.py
        - src/subjectivity/runs/timings.py
        - src/subjectivity/schema.py
        - src/subjectivity/scores.py
        - src/subjectivity/text/language.py
        - src/subjectivity/text/normalise.py
        - src/subjectivity/text/params.py
        - src/subjectivity/training
      outs:
        - models/${item}
        - interim/curves/${item}.csv

  predict:
    foreach: ${models}
    do:
      cmd: python -m stages.predict ${item}
      params: [predict]
      deps:
        - models/${item}
        - interim/prepared
        - constraints/pipeline.txt
        - stages/__init__.py
        - stages/predict.py
        - src/subjectivity/blobs.py
        - src/subjectivity/cache.py
        - src/subjectivity/errors.py
        - src/subjectivity/hub.py
        - src/subjectivity/models/batching.py
        - src/subjectivity/models/classical.py
        - src/subjectivity/models/devices.py
        - src/subjectivity/models/embeddings.py
        - src/subjectivity/models/encoder.py
        - src/subjectivity/models/ensemble.py
        - src/subjectivity/models/heads.py
        - src/subjectivity/models/kernels.py
        - src/subjectivity/models/model.py
        - src/subjectivity/models/network.py
        - src/subjectivity/models/params.py
        - src/subjectivity/models/pretrained.py
        - src/subjectivity/models/settings.py
        - src/subjectivity/models/small.py
        - src/subjectivity/models/transformer.py
        - src/subjectivity/models/windows.py
        - src/subjectivity/outputs.py
        - src/subjectivity/progress.py
        - src/subjectivity/runs/params.py
        - src/subjectivity/schema.py
        - src/subjectivity/scores.py
        - src/subjectivity/text/language.py
        - src/subjectivity/text/normalise.py
        - src/subjectivity/text/params.py
      outs:
        - predictions/${item}.parquet

  evaluate:
    cmd: python -m stages.evaluate
    params:
      - params.yaml: # all of it, since the report shows it
    deps:
      - predictions
      - interim/curves
      - interim/prepared
      - interim/held_out_labels.parquet
      - interim/card.json
      - plots/audit.csv
      - plots/rewrites.csv
      - ${evaluate.cues}
      - ${evaluate.reviews}
      - ${charts}
      - src/subjectivity/evaluation/report.html.jinja
      - constraints/pipeline.txt
      - stages/__init__.py
      - stages/evaluate.py
      - src/subjectivity/cache.py
      - src/subjectivity/corpus/card.py
      - src/subjectivity/corpus/columns.py
      - src/subjectivity/corpus/delimited.py
      - src/subjectivity/corpus/formats.py
      - src/subjectivity/corpus/model_names.py
      - src/subjectivity/corpus/naming.py
      - src/subjectivity/corpus/params.py
      - src/subjectivity/corpus/sentences.py
      - src/subjectivity/corpus/sheets.py
      - src/subjectivity/corpus/tables.py
      - src/subjectivity/errors.py
      - src/subjectivity/evaluation/analysis.py
      - src/subjectivity/evaluation/cues.py
      - src/subjectivity/evaluation/curves.py
      - src/subjectivity/evaluation/figures.py
      - src/subjectivity/evaluation/intervals.py
      - src/subjectivity/evaluation/mistakes.py
      - src/subjectivity/evaluation/params.py
      - src/subjectivity/evaluation/report.py
      - src/subjectivity/evaluation/reviews.py
      - src/subjectivity/evaluation/rows.py
      - src/subjectivity/evaluation/slices.py
      - src/subjectivity/evaluation/tables.py
      - src/subjectivity/evaluation/tracks.py
      - src/subjectivity/markup.py
      - src/subjectivity/outputs.py
      - src/subjectivity/runs/params.py
      - src/subjectivity/schema.py
      - src/subjectivity/scores.py
      - src/subjectivity/text/params.py
    outs:
      - reports
    metrics:
      - metrics/scores: {cache: false}
    plots:
      - plots/scores.csv: {cache: false, x: language, y: macro_f1, template: '${charts}/scores.json'}
      - plots/leaderboard.csv: {cache: false, x: track, y: macro_f1, template: '${charts}/leaderboard.json'}
      - plots/confusion.csv: {cache: false, x: actual, y: predicted, template: '${charts}/confusion.json'}
      - plots/precision_recall.csv: {cache: false, x: recall, y: precision, template: '${charts}/precision_recall.json'}
      - plots/thresholds.csv: {cache: false, x: threshold, y: macro_f1, template: '${charts}/thresholds.json'}
      - plots/reliability.csv: {cache: false, x: probability, y: observed, template: '${charts}/reliability.json'}
      - plots/slices.csv: {cache: false, x: slice, y: error_rate, template: '${charts}/slices.json'}
      - plots/cues.csv: {cache: false, x: cue, y: share_of_errors, template: '${charts}/cues.json'}
      - plots/categories.csv: {cache: false, x: category, y: errors, template: '${charts}/categories.json'}
      - plots/training.csv: {cache: false, x: epoch, y: dev_f1, template: '${charts}/training.json'}
