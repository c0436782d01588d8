"""Adds the test split to a run, and freezes it as a committed, tagged submission."""

import logging
import shutil
import zipfile
from datetime import UTC, datetime
from pathlib import Path

import pandas as pd

from subjectivity.corpus.sources import Corpus
from subjectivity.corpus.splits import record_splits
from subjectivity.errors import UserError
from subjectivity.evaluation.rows import KEYS
from subjectivity.experiments.checkouts import checkout
from subjectivity.experiments.folders import copy_file, scratch_folder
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

SCRATCH = Path(".dvc/tmp")  # git ignores it, and it is on the project's own disk

logger = logging.getLogger(__name__)


def submit(name: str, source: Run) -> Path:
    """Run `source`'s params at HEAD with the test split, then commit and tag the result.

    DVC's cache supplies the models that were already trained.
    """
    check_name(name)
    folder, tag = SUBMISSIONS / name, TAG_PREFIX + name
    # This file exists from when the folder appears until it has its tag.
    unfinished = SCRATCH / f"submitting-{name}"
    committed = git("ls-tree", "HEAD", "--", folder)
    if git("tag", "--list", tag) or ((committed or folder.exists()) and not unfinished.exists()):
        raise UserError(f"The name {name} is in use. Submissions are never replaced.")
    if committed:
        logger.warning(f"An interrupted run had already committed {folder}. It now gets its tag.")
    else:
        _run_and_commit(source, folder, unfinished)
    git("tag", tag, git("rev-list", "--max-count=1", "HEAD", "--", folder))
    unfinished.unlink()
    return folder


def _run_and_commit(source: Run, folder: Path, unfinished: Path) -> None:
    params = check_params(source.params(), source.name)
    _require_committed(source)
    if not source.commit:
        record_splits(params.data)
    git("var", "GIT_COMMITTER_IDENT")  # fails now, and not after the run, if git cannot commit
    commit = git("rev-parse", "HEAD")
    with scratch_folder(SCRATCH / f"submit-{folder.name}") as scratch:
        run, staged = Run(folder.name, scratch / "project"), scratch / "submission"
        checkout(commit, run.folder, source, {"predict": {"test": True}})
        dvc("repro", cwd=run.folder)
        if source.commit and run.model_hashes() != source.model_hashes():
            raise UserError(
                f"The models came out unlike {source.name}'s. Either its data has changed, or its "
                "models are not in DVC's cache: `dvc exp pull` them, or run it again."
            )
        _freeze(run, staged, commit)
        unfinished.touch()
        shutil.rmtree(folder, ignore_errors=True)
        SUBMISSIONS.mkdir(exist_ok=True)
        staged.rename(folder)
    git("add", "--force", "--", folder)
    git("commit", "-m", f"Add the submission {folder.name}", "--", folder)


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
        deps.discard(paths.SPLITS.as_posix())  # the submission takes the experiment's own
        if changed := git("diff", "--name-only", source.commit, "HEAD", "--", *tracked(deps)):
            raise UserError(
                f"{source.name} was made with other code or data than HEAD has, so HEAD would "
                f"not reproduce it. Run it again, or commit what it ran with:\n{changed}"
            )


def _freeze(run: Run, folder: Path, commit: str) -> None:
    """Copy what is public of a finished run. Nothing in it quotes a sentence."""
    project = run.folder
    tracks = sorted((project / paths.TRACKS).glob("*.tsv"))
    if not tracks:
        raise UserError(
            "There is nothing to submit: the corpus has no test split for these languages."
        )
    shutil.copytree(project / paths.PLOTS, folder / paths.PLOTS)
    copy_file(project / paths.HEADLINES, folder / paths.HEADLINES)
    shutil.copytree(
        project / paths.FIGURES, folder / "figures", ignore=shutil.ignore_patterns("*.png")
    )
    record = [project / paths.SPLITS] if _needs_record(run) else []
    for file in (project / PARAMS, project / "dvc.lock", *record, *tracks):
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
    write_text(submission_card(run, manifest), folder / "README.md")


def _needs_record(run: Run) -> bool:
    """Whether any row has its split from the record, and not from the corpus."""
    corpus, data = Corpus.load(run.folder / paths.FETCHED_SOURCE), check_params(run.params()).data
    as_it_came = corpus.read(data.model_copy(update={"split": None}))
    return not as_it_came["split"].equals(corpus.read(data, run.folder / paths.SPLITS)["split"])
