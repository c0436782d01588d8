"""Reads the results of any run: the workspace, an experiment, a commit or a submission."""

import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import pandas as pd

from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import with_occurrence
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from subjectivity.evaluation.rows import KEYS
from subjectivity.experiments.named import experiments, fold_name
from subjectivity.experiments.project import SUBMISSIONS, TAG_PREFIX, git, git_output
from subjectivity.files.markup import bounded
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import flatten
from subjectivity.schema import parse_yaml, validate

WORKSPACE = "workspace"
MANIFEST = "submission.json"
PREDICTIONS = "predictions.csv"

_FOLD = r"-fold\d+of(\d+)"


@dataclass(frozen=True)
class Run:
    """A finished run, whose files are in a `folder`, or else at a `commit`."""

    name: str
    folder: Path = Path()
    commit: str | None = None

    def __str__(self) -> str:
        return self.name if self.folder == Path() else self.folder.as_posix()

    def read(self, file: str | Path) -> bytes:
        """One of its files, whether git or DVC keeps it."""
        path = Path(file).as_posix()
        try:
            if self.commit is None:
                return (self.folder / path).read_bytes()
            if git("ls-tree", self.commit, "--", path):
                return git_output("show", f"{self.commit}:./{path}")
            from dvc.api import DVCFileSystem

            return bytes(DVCFileSystem(rev=self.commit).read_bytes(path))
        except FileNotFoundError:
            raise UserError(f"{self.name} has no {path} here. Run it, or `dvc pull` it.") from None

    def params(self) -> dict[str, Any]:
        """Its params, unchecked, since an earlier release may have had other keys."""
        return dict(parse_yaml(self.read("params.yaml").decode(), self.name))

    def locked_stages(self) -> dict[str, Any]:
        """The stages of its `dvc.lock`."""
        return dict(parse_yaml(self.read("dvc.lock").decode(), self.name)["stages"])

    def model_hashes(self) -> dict[str, str]:
        """DVC's hash of each of its models."""
        stages = self.locked_stages()
        return {
            name: out["md5"]
            for name in self.params()["models"]
            for out in stages[f"train@{name}"]["outs"]
            if out["path"].startswith("models/")
        }

    def table(self, path: str | Path) -> pd.DataFrame:
        """One of its CSV or Parquet files."""
        content = io.BytesIO(self.read(path))
        if Path(path).suffix == ".parquet":
            return pd.read_parquet(content)
        return pd.read_csv(content, dtype={"sentence_id": str}, keep_default_na=False, na_values="")

    def leaderboard(self) -> pd.DataFrame:
        """Its score on each official track beside the published ones, for people to read."""
        tracks = self.table(paths.plot("leaderboard"))
        columns = ["track", "macro_f1", "winner", "winner_f1", "baseline_f1", "note"]
        return tracks if tracks.empty else tracks.assign(macro_f1=bounded(tracks))[columns]

    def sentences(self) -> pd.DataFrame:
        """The serving models' predictions, with each `sentence` and its `gold` label."""
        if not (self.folder / MANIFEST).exists():
            return self.table(paths.SENTENCES)
        # A submission is public, so it holds neither. They come from its corpus.
        data = validate(DataParams, self.params()["data"], self.name)
        record = self.folder / paths.SPLITS  # early submissions have none
        rows = open_corpus(data).read(data, record if record.exists() else paths.SPLITS)
        corpus = with_occurrence(rows, KEYS)
        predictions = with_occurrence(self.table(PREDICTIONS), KEYS)
        return predictions.join(corpus.rename(columns={"label": "gold"})).reset_index()


@dataclass(frozen=True)
class Folds:
    """A finished cross-validation."""

    name: str
    runs: Sequence[Run]

    def __str__(self) -> str:
        return self.name

    def params(self) -> dict[str, Any]:
        """The params that its folds share."""
        params = self.runs[0].params()
        del params["preprocess"]["fold"]["number"]
        return params

    def sentences(self) -> pd.DataFrame:
        """Each row's prediction, by the model of the fold that held it out."""
        tables = (run.sentences().query("split == 'dev_test'") for run in self.runs)
        return pd.concat(tables, ignore_index=True)


def find_folds(name: str, commits: Mapping[str, str]) -> Folds | None:
    """The cross-validation of this name or, if that lacks its digest, the latest such."""
    pattern = re.compile(rf"({re.escape(name)}(?:-[0-9a-f]{{8}})?){_FOLD}")
    if not (found := list(filter(None, map(pattern.fullmatch, commits)))):
        return None
    whole, folds = found[-1][1], int(found[-1][2])
    names = [fold_name(whole, number, folds) for number in range(1, folds + 1)]
    if missing := set(names) - set(commits):
        raise UserError(
            f"{whole} lacks {len(missing)} of its {folds} folds. "
            "Its `subjectivity crossvalidate` command runs them."
        )
    return Folds(whole, [Run(fold, commit=commits[fold]) for fold in names])


def find_run(name: str, commits: Mapping[str, str] | None = None) -> Run:
    """The run of this name. An experiment goes before a submission, and that before a commit.

    `commits` is what `experiments` gave, if it has been asked already.
    """
    commits = experiments() if commits is None else commits
    for folder in (SUBMISSIONS / name.removeprefix(TAG_PREFIX), Path(name)):
        if (folder / MANIFEST).exists() and name not in commits:
            return Run(folder.name, folder)
    return find_experiment(name, commits)


def find_experiment(name: str, commits: Mapping[str, str] | None = None) -> Run:
    """The workspace, or the experiment or git revision of this name."""
    if name == WORKSPACE:
        return Run(name)
    if name.startswith(TAG_PREFIX):  # its commit's own results are the workspace's of that day
        raise UserError(f"{name} is a submission. `subjectivity restore` makes a project of it.")
    try:
        commits = experiments() if commits is None else commits
        revision = ["rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}"]
        return Run(name, commit=commits.get(name) or git(*revision))
    except UserError:
        raise UserError(
            f"There is no run called {name}. See `dvc exp list -A` and `subjectivity submissions`."
        ) from None


def find_groups(*lists: str) -> list[list[Run | Folds]]:
    """The runs of each comma-separated list, in which `*` matches experiments' names."""
    commits, groups = experiments(), []

    def find(name: str) -> Run | Folds:
        taken = name in commits or name == WORKSPACE or (SUBMISSIONS / name / MANIFEST).exists()
        return (None if taken else find_folds(name, commits)) or find_run(name, commits)

    for names in lists:
        found: list[str] = []
        for name in map(str.strip, names.split(",")):
            matches = [match for match in sorted(commits) if fnmatchcase(match, name)] or [name]
            # A pattern stands for whole cross-validations, since their folds share no sentence.
            found += matches if matches == [name] else [re.sub(f"{_FOLD}$", "", m) for m in matches]
        groups.append(list(map(find, dict.fromkeys(found))))
    return groups


def differing_params(a: Sequence[Run | Folds], b: Sequence[Run | Folds]) -> pd.DataFrame:
    """The keys whose values differ between two groups, with each group's values."""
    groups = [[flatten(run.params()) for run in group] for group in (a, b)]
    rows = []
    for key in dict.fromkeys(key for group in groups for params in group for key in params):
        values = [list(dict.fromkeys(str(p.get(key, "unset")) for p in group)) for group in groups]
        if any(params.get(key) != groups[0][0].get(key) for group in groups for params in group):
            rows.append((key, *(", ".join(side) for side in values)))
    return pd.DataFrame([row for row in rows if row[1] != row[2]], columns=["param", "A", "B"])
