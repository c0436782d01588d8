"""Lists the submissions, and restores one from its folder and the commit that it names."""

import json
from pathlib import Path
from typing import Any

import pandas as pd

from subjectivity.errors import UserError
from subjectivity.evaluation.tables import MEAN
from subjectivity.experiments.checkouts import checkout
from subjectivity.experiments.folders import check_free, new_folder
from subjectivity.experiments.project import SUBMISSIONS, dvc, git
from subjectivity.experiments.runs import MANIFEST, Run
from subjectivity.pipeline import paths

FORMAT = 2
_HEADLINES = {1: Path("metrics/scores/dev.json"), 2: paths.HEADLINES}  # by format
COLUMNS = ["name", "date", "commit", "corpus", "dev", "dev_test", "test", "tracks", "track_mean"]


def list_submissions() -> pd.DataFrame:
    """Each submission with its mean macro-F1 on each split, and over its official tracks."""
    records = []
    for path in sorted(SUBMISSIONS.glob(f"*/{MANIFEST}")):
        run, manifest = Run(path.parent.name, path.parent), _read_manifest(path.parent)
        means = run.table(paths.plot("scores")).query(f"language == '{MEAN}'")
        records.append(
            {
                **{"name": run.name, "date": manifest["date"], "commit": manifest["commit"][:7]},
                "corpus": json.loads(run.read(_HEADLINES[manifest["format"]]))["corpus"],
                **means.set_index("split")["macro_f1"],
                "tracks": len(list(run.folder.glob("task1_*.tsv"))),
                "track_mean": run.table(paths.plot("leaderboard"))["macro_f1"].astype(float).mean(),
            }
        )
    return pd.DataFrame(records, columns=COLUMNS)


def restore(name: str, target: Path) -> dict[str, int]:
    """Reproduce a submission in a new folder. Returns how many lines differ in each track file.

    Outs come from DVC's cache or its remote where they can, and are recomputed otherwise. One that
    was interrupted goes on in the same folder.
    """
    folder = SUBMISSIONS / name
    commit = _read_manifest(folder)["commit"]
    if not git("rev-list", "--ignore-missing", "--max-count=1", commit):
        raise UserError(f"This clone lacks the commit {commit}. Try `git fetch --unshallow`.")
    unfinished = Path(".git", f"restoring-{folder.name}-{commit}")
    if not (target / unfinished).exists():
        check_free(target)
        with new_folder(target) as staged:
            checkout(commit, staged, Run(name, folder), {})
            (staged / unfinished).touch()
    dvc("repro", cwd=target)
    (target / unfinished).unlink()
    differences = {}
    for file in sorted(folder.glob("task1_*.tsv")):
        made = (target / paths.TRACKS / file.name).read_bytes().splitlines()
        kept = file.read_bytes().splitlines()
        differences[file.name] = sum(map(bytes.__ne__, kept, made)) + abs(len(kept) - len(made))
    return differences


def _read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / MANIFEST).exists():
        raise UserError(f"There is no submission {folder.name}. See `subjectivity submissions`.")
    manifest = dict(json.loads((folder / MANIFEST).read_bytes()))
    if manifest["format"] > FORMAT:
        raise UserError(
            f"{folder} has submission format {manifest['format']}. Upgrade subjectivity."
        )
    return manifest
