"""A grid of settings times seeds, and its summary."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd

from subjectivity.cache.digests import content_key, file_digest
from subjectivity.errors import UserError
from subjectivity.experiments.named import experiments
from subjectivity.experiments.project import CODE, input_paths
from subjectivity.experiments.recipes import resolve, split_setting
from subjectivity.experiments.runs import Run
from subjectivity.files.markup import with_spread
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import Params
from subjectivity.schema import parse_yaml

SEED = "train.seed"


@dataclass(frozen=True)
class Setting:
    """One point of the grid, with an experiment for each seed."""

    label: str
    stem: str  # of its experiments' names
    runs: dict[str, Params]


def plan_sweep(recipe: str, settings: Sequence[str], seeds: int) -> list[Setting]:
    """The grid of `key=a,b,c` settings.

    A name holds a digest of its params, code and data. So a finished experiment is reused only
    while all of those stay the same.
    """
    grid: dict[str, list[Any]] = {
        key: parse_yaml(f"[{text}]", f"-S {key}") for key, text in map(split_setting, settings)
    }
    if SEED in grid:
        raise UserError(f"A sweep sets {SEED} itself. Say how many seeds with --seeds.")
    if empty := [key for key, values in grid.items() if not values]:
        raise UserError(f"-S {empty[0]} has no value.")
    plan = {}
    for values in product(*grid.values()):
        point = dict(zip(grid, values, strict=True))
        runs = [_seeded(recipe, point, seed) for seed in range(seeds)]
        stem = f"{Path(recipe).stem}-{run_digest(runs[0])}"
        label = " ".join(f"{key}={value}" for key, value in point.items() if len(grid[key]) > 1)
        named = {f"{stem}-seed{seed}": params for seed, params in enumerate(runs)}
        plan[stem] = Setting(label or recipe, stem, named)
    return list(plan.values())


def run_digest(params: Params) -> str:
    """What tells a run from one with other params, code or data."""
    values = params.model_dump()
    return content_key(values, _contents([*CODE, *input_paths(values)]))[:8]


def sweep_scores(plan: Sequence[Setting]) -> pd.DataFrame:
    """The macro-F1 of every experiment, split and language."""
    commits, tables = experiments(), []
    for setting in plan:
        for name, params in setting.runs.items():
            scores = Run(name, commit=commits[name]).table(paths.plot("scores")).query("serves")
            about = {"setting": setting.label, "experiment": name, "seed": params.train.seed}
            tables.append(scores.assign(**about)[[*about, "split", "language", "macro_f1"]])
    return pd.concat(tables, ignore_index=True)


def summarise(plan: Sequence[Setting], scores: pd.DataFrame) -> pd.DataFrame:
    """Each setting's mean and spread on each split, and the pattern that names its experiments."""
    seeds = scores.groupby(["setting", "split"])["macro_f1"]
    table = seeds.agg(lambda values: with_spread(values.mean(), values.std()))
    patterns = pd.Series({setting.label: f"{setting.stem}-*" for setting in plan})
    return (
        table.unstack()
        .loc[patterns.index]
        .assign(experiments=patterns)
        .reset_index(names="setting")
    )


def _seeded(recipe: str, point: dict[str, Any], seed: int) -> Params:
    """Which rewrites are drawn is luck too, and drawing other stored ones costs nothing."""
    params = resolve(recipe, point | {SEED: seed})
    samples = any(params.of(name).augment.sampling != "none" for name in params.models)
    if samples and params.augment.generator == "stored":
        return resolve(recipe, {"augment.seed": seed} | point | {SEED: seed})
    return params


def _contents(paths: Sequence[str]) -> list[str]:
    files = (file for path in map(Path, paths) for file in [path, *sorted(path.rglob("*"))])
    return [
        file_digest(file)
        for file in files
        if file.is_file() and not any(p.endswith(("__pycache__", ".egg-info")) for p in file.parts)
    ]
