"""Cross-validation: an experiment for each fold, and their held-out predictions as one table."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import psutil

from subjectivity.corpus.annotators import agreement
from subjectivity.corpus.folds import in_fold, read_unsplit
from subjectivity.corpus.params import Fold
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from subjectivity.experiments.named import check_name, experiments, fold_name
from subjectivity.experiments.queue import run_queued
from subjectivity.experiments.recipes import resolve
from subjectivity.experiments.runs import find_folds
from subjectivity.experiments.sweeps import run_digest
from subjectivity.pipeline.params import Params

JOB_MEMORY = 4e9  # bytes that are set aside for each fold that runs


@dataclass(frozen=True)
class CrossValidation:
    """A plan of folds. Its name ends in a digest, so a finished fold is reused only if it fits."""

    name: str
    runs: dict[str, Params]
    alpha: float | None  # the annotators' agreement
    test_rows: int  # of the corpus's own test split, which takes no part

    @property
    def params(self) -> Params:
        """The first fold's, which differ from the others' only in the fold."""
        return next(iter(self.runs.values()))

    @property
    def usual_jobs(self) -> int:
        """As many folds at a time as fit. Two would pay twice for a language model's answers."""
        params = self.params
        if params.annotate.is_live or params.augment.is_live or params.train.processes > 1:
            return 1
        room = int(psutil.virtual_memory().total / JOB_MEMORY)
        return max(1, min(len(self.runs), os.cpu_count() or 1, room))

    def run(self, jobs: int | None = None) -> pd.DataFrame:
        """Run the folds that are missing, and return every row's out-of-fold prediction."""
        run_queued(self.runs, jobs or self.usual_jobs)
        found = find_folds(self.name, experiments())
        assert found
        return found.sentences()


def plan_folds(
    recipe: str | None, changes: dict[str, Any], folds: int, name: str | None = None
) -> CrossValidation:
    """The folds of a recipe, or of the workspace's params. A corpus that is too small fails now."""
    fixed = {"preprocess.drop_leaks": True, "predict.test": False}
    if clash := [key for key in changes if key in fixed or key.startswith("preprocess.fold")]:
        raise UserError(f"Cross-validation sets {clash[0]} itself.")
    each = [Fold(number=number, of=folds) for number in range(1, folds + 1)]
    runs = [resolve(recipe, changes | fixed | {"preprocess.fold": f.model_dump()}) for f in each]
    name = name or (f"{Path(recipe).stem}-cv" if recipe else "cv")
    check_name(name)
    data = runs[0].data
    rows = read_unsplit(open_corpus(data), data)
    for fold in each:
        in_fold(rows, data, fold)
    name = f"{name}-{run_digest(runs[0])}"
    named = {fold_name(name, f.number, folds): run for f, run in zip(each, runs, strict=True)}
    return CrossValidation(name, named, agreement(rows), int((rows["split"] == "test").sum()))
