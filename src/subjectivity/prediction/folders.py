"""Predicts each file of a folder into a file of another, here or on a Dask cluster."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from subjectivity.cache.digests import content_key, file_digest
from subjectivity.documents.collections import is_collection
from subjectivity.errors import UserError
from subjectivity.files.formats import JSON, WORKBOOKS
from subjectivity.files.outputs import write_text
from subjectivity.files.tables import reading
from subjectivity.files.writers import WRITTEN_SUFFIXES
from subjectivity.prediction.cluster import run_tasks
from subjectivity.prediction.formats import is_table
from subjectivity.prediction.inputs import Failures, Split, find_files, opened
from subjectivity.prediction.resuming import results_key
from subjectivity.prediction.tables import Labeller

RECEIPTS = ".finished"  # in the output folder: what each of its files was made from
ARTICLES_PER_TASK = 64  # files, whose sentences share the model's batches
SMALL = 1_000_000  # bytes; a larger file is a task by itself


class Job(NamedTuple):
    """One file to predict."""

    name: str  # within its folder
    source: Path
    target: Path
    receipt: Path
    is_small_article: bool


class Outcome(NamedTuple):
    """What became of a task's files."""

    done: list[str]
    skipped: list[str]  # an earlier run had finished them
    failures: Failures


def predict_folder(
    labeller: Labeller, source: Path, target: Path, failures: Failures, scheduler: str | None = None
) -> Iterator[tuple[str, bool]]:
    """Yields each file as it is finished, and whether an earlier run had finished it already."""
    jobs = _jobs(labeller, source, target, failures)
    _check_apart(jobs, source, target)
    if not jobs:
        failures.check()
        raise UserError(f"{source} holds no table and no article.")
    small = iter([job for job in jobs if job.is_small_article])
    tasks = [[job] for job in jobs if not job.is_small_article]
    tasks += iter(lambda: list(islice(small, ARTICLES_PER_TASK)), [])
    columns = labeller.columns
    options = labeller.explain, labeller.rows, labeller.per_sentence
    key = results_key(labeller.detector, dict(columns.renamed), columns.encoding, options)
    for _, outcome in run_tasks(partial(_predict, labeller, key), tasks, scheduler):
        failures.messages |= outcome.failures.messages
        yield from ((name, True) for name in outcome.skipped)
        yield from ((name, False) for name in outcome.done)


def _jobs(labeller: Labeller, source: Path, target: Path, failures: Failures) -> list[Job]:
    jobs = {}
    for path, called in find_files([(source, str(source))], failures):
        if str(path) != called:  # it was unpacked, and its zip is the job
            path = next(filter(Path.is_file, Path(called).parents))
        name, suffix = str(path.relative_to(source)), path.suffix.lower()
        with failures.noted():
            table = not is_collection(path) and is_table(path, labeller.columns, name)
            added = ".xlsx" if suffix in WORKBOOKS else ".jsonl" if suffix in JSON else ".tsv"
            output = name if table and suffix in WRITTEN_SUFFIXES else name + added
            with reading(name):
                small = path.stat().st_size < SMALL and not (table or is_collection(path))
            folder = target.absolute()
            jobs[name] = Job(
                name, path.absolute(), folder / output, folder / RECEIPTS / name, small
            )
    return list(jobs.values())


def _check_apart(jobs: Sequence[Job], source: Path, target: Path) -> None:
    """Refuse before anything is written, if a file could replace an input or another output."""
    inside, outside = source.resolve(), target.resolve()
    if inside.is_relative_to(outside) or outside.is_relative_to(inside):
        raise UserError(f"{target} and {source} overlap. Name an output folder that lies apart.")
    inputs = {_identity(job.source) for job in jobs}
    outputs: dict[Path, str] = {}
    for job in jobs:
        if job.source.resolve().is_relative_to(outside):
            raise UserError(f"{source / job.name} leads into {target}. Name another output.")
        for file in (job.target, job.receipt):
            real = file.resolve()
            if real.is_relative_to(inside) or (real.exists() and _identity(real) in inputs):
                raise UserError(f"{file} leads to the input. Name another output folder.")
            if (other := outputs.setdefault(real, job.name)) != job.name:
                raise UserError(f"{other} and {job.name} would both become {file}. Rename one.")


def _identity(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_dev, status.st_ino


def _predict(labeller: Labeller, options: str, jobs: Sequence[Job]) -> Outcome:
    """Each output appears whole, so a worker that is killed, or runs twice, does no harm."""
    outcome = Outcome([], [], Failures())
    waiting: list[tuple[Job, str, list[Split]]] = []

    def finish(job: Job, key: str) -> None:
        write_text(key + file_digest(job.target), job.receipt)
        outcome.done.append(job.name)

    for job in jobs:
        own = Failures()
        with own.noted():
            with reading(job.name):
                key = content_key(file_digest(job.source), options)
            found = opened([(job.source, job.name)], labeller.columns, labeller.rows, own)
            if _is_finished(job, key):
                outcome.skipped.append(job.name)
            elif job.is_small_article:
                splits = [split for split in found if isinstance(split, Split)]
                if not own.messages:
                    waiting.append((job, key, splits))
            else:
                labeller.inputs(found, own).write(job.target)
                if not own.messages:  # else a rerun has to tell of them again
                    finish(job, key)
        outcome.failures.messages |= own.messages
    every = (split for *_, splits in waiting for split in splits)
    articles = labeller.predicted(every, outcome.failures)
    for job, key, splits in waiting:
        labeller.articles(list(islice(articles, len(splits)))).write(job.target)
        finish(job, key)
    return outcome


def _is_finished(job: Job, key: str) -> bool:
    exist = job.target.exists() and job.receipt.exists()
    return exist and job.receipt.read_bytes() == (key + file_digest(job.target)).encode()
