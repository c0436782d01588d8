"""Adds the test split to a run, and freezes it as a committed, tagged submission."""

import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from subjectivity.errors import UserError
from subjectivity.evaluation.rows import KEYS
from subjectivity.experiments.checkouts import checkout
from subjectivity.experiments.named import check_name
from subjectivity.experiments.project import (
    CODE,
    SUBMISSIONS,
    TAG_PREFIX,
    dvc,
    git,
    input_paths,
    tracked,
)
from subjectivity.experiments.runs import MANIFEST, PREDICTIONS, Run
from subjectivity.experiments.submission_card import submission_card
from subjectivity.experiments.submissions import FORMAT
from subjectivity.files.outputs import write_json, write_table, write_text
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import check_params
from subjectivity.pipeline.paths import PARAMS


def submit(name: str, source: Run) -> Path:
    """Run `source`'s params at HEAD with the test split, then commit and tag the result.

    DVC's cache supplies the models that were already trained.
    """
    check_name(name)
    folder, tag = SUBMISSIONS / name, TAG_PREFIX + name
    if folder.exists() or git("tag", "--list", tag) or git("ls-tree", "HEAD", "--", folder):
        raise UserError(f"The name {name} is in use. Submissions are never replaced.")
    check_params(source.params(), source.name)
    _require_committed(source)
    git("var", "GIT_COMMITTER_IDENT")  # fails now, and not after the run, if git cannot commit

    commit = git("rev-parse", "HEAD")
    with _scratch() as scratch:
        project, staged = scratch / "project", scratch / name
        checkout(commit, project, source, {"predict": {"test": True}})
        dvc("repro", cwd=project)
        if source.commit and Run(name, project).model_hashes() != source.model_hashes():
            raise UserError(
                f"The models came out unlike {source.name}'s. Either its data has changed, or its "
                "models are not in DVC's cache: `dvc exp pull` them, or run it again."
            )
        _freeze(project, staged, commit)
        SUBMISSIONS.mkdir(exist_ok=True)
        staged.rename(folder)
    git("add", "--force", "--", folder)
    git("commit", "-m", f"Add the submission {name}", "--", folder)
    git("tag", tag)
    return folder


def _require_committed(source: Run) -> None:
    if changed := git("status", "--porcelain", "--", *CODE, *tracked(input_paths(source.params()))):
        raise UserError(
            f"A submission names the commit that made it. Commit these first:\n{changed}"
        )
    if source.commit:
        stages = source.locked_stages()
        deps = {
            dep["path"] for name, s in stages.items() if name != "evaluate" for dep in s["deps"]
        }
        if changed := git("diff", "--name-only", source.commit, "HEAD", "--", *tracked(deps)):
            raise UserError(
                f"{source.name} was made with other code or data than HEAD has, so HEAD would "
                f"not reproduce it. Run it again, or commit what it ran with:\n{changed}"
            )


@contextmanager
def _scratch() -> Iterator[Path]:
    """A folder that git ignores, on the project's own disk."""
    Path(".dvc/tmp").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=".dvc/tmp", prefix="submit-") as folder:
        yield Path(folder).resolve()


def _freeze(project: Path, folder: Path, commit: str) -> None:
    """Copy what is public of a finished run. Nothing in it quotes a sentence."""
    tracks = sorted((project / paths.TRACKS).glob("*.tsv"))
    if not tracks:
        raise UserError(
            "There is nothing to submit: the corpus has no test split for these languages."
        )
    for tree in (paths.METRICS, paths.PLOTS):
        shutil.copytree(project / tree, folder / tree)
    shutil.copytree(
        project / paths.FIGURES, folder / "figures", ignore=shutil.ignore_patterns("*.png")
    )
    for file in (project / PARAMS, project / "dvc.lock", *tracks):
        shutil.copyfile(file, folder / file.name)
    for file in tracks:
        with zipfile.ZipFile(folder / f"{file.stem}.zip", "w") as archive:
            entry = zipfile.ZipInfo(file.name)  # with a fixed date, so that the bytes repeat
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    sentences = pd.read_parquet(project / paths.SENTENCES)
    write_table(sentences[[*KEYS, "model", "probability", "label"]], folder / PREDICTIONS)
    manifest = {"format": FORMAT, "commit": commit, "date": datetime.now(UTC).date().isoformat()}
    write_json(manifest, folder / MANIFEST)
    write_text(submission_card(Run(folder.name, project), manifest), folder / "README.md")
