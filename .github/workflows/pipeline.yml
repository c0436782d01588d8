name: Pipeline

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints/*.txt
      - run: .ci/run

  repro:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the metrics are compared with an earlier commit's
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints/*.txt
      - uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface
          key: backbone-${{ hashFiles('params.yaml') }}
          restore-keys: backbone-
      - run: make repro
      - name: Post the change in the metrics
        env:
          BASE: ${{ github.event.pull_request.base.sha || 'HEAD' }}
        run: |
          {
            echo "## This run's metrics beside those committed at $BASE"
            .venv/bin/dvc metrics diff "$BASE" --all --md
          } >> "$GITHUB_STEP_SUMMARY"
