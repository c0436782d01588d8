"""Runs many experiments on DVC's queue, and picks up where an interruption left off."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import psutil
from dvc.repo import Repo

from subjectivity.corpus.splits import record_splits
from subjectivity.errors import UserError
from subjectivity.experiments.dvc_patches import patch_dvc
from subjectivity.experiments.named import experiments
from subjectivity.experiments.project import untracked_inputs, use_own_python
from subjectivity.experiments.recipes import as_overrides
from subjectivity.pipeline.params import Params
from subjectivity.progress import progress

POLL = 1  # seconds
WORKER_CHECK = 15  # polls


def run_queued(wanted: Mapping[str, Params], jobs: int) -> None:
    """Run each of the named experiments that has not finished yet."""
    finished = experiments()
    todo = {name: params for name, params in wanted.items() if name not in finished}
    if not todo:
        return
    by_record = [params.data for params in todo.values() if not params.preprocess.fold]
    for data in {data.model_dump_json(): data for data in by_record}.values():
        record_splits(data)
    use_own_python()
    patch_dvc()
    if jobs > 1:
        os.environ.setdefault("OMP_NUM_THREADS", str(max(1, (os.cpu_count() or 1) // jobs)))
    with Repo() as repo:
        queue = repo.experiments.celery_queue
        # These are from an interrupted sweep, and may only turn out to be dead as we wait.
        inherited = _pending(queue) & set(todo)
        try:
            _run_once(repo, todo, jobs)
            if dead := inherited - set(experiments()):
                _run_once(repo, {name: todo[name] for name in dead}, jobs)
        except KeyboardInterrupt:
            queue.shutdown(kill=True)
            raise UserError("Interrupted. The same command runs what is missing.") from None
    if failed := set(todo) - set(experiments()):
        raise UserError(
            f"{len(failed)} of {len(wanted)} experiments failed. `dvc queue logs {min(failed)}` "
            "says why, and the same command retries them."
        )


def _run_once(repo: Any, todo: Mapping[str, Params], jobs: int) -> None:
    """Queue those that are not waiting or running already, and wait for all of them."""
    queue = repo.experiments.celery_queue
    _fail_orphans(queue)
    if failed := _names(done.entry for done in queue.iter_failed()) & set(todo):
        queue.remove(failed)
    pending = _pending(queue) | set(experiments())
    for name in progress([name for name in todo if name not in pending], "Queueing"):
        params = todo[name].model_dump()
        repo.experiments.run(
            queue=True, name=name, params=as_overrides(params), copy_paths=untracked_inputs(params)
        )
    list(progress(_completions(queue, set(todo), jobs), "Experiments", len(todo)))


def _completions(queue: Any, waiting: set[str], jobs: int) -> Iterator[str]:
    """Yield each name as it leaves the queue, and keep the workers running until then."""
    polls = 0
    while waiting:
        if polls % WORKER_CHECK == 0 or not _has_worker():
            _fail_orphans(queue)
            if _names(queue.iter_queued()):
                queue.start_workers(jobs)
        time.sleep(POLL)
        polls += 1
        pending = _pending(queue)
        yield from waiting - pending
        waiting = waiting & pending


def _fail_orphans(queue: Any) -> None:
    """A killed worker leaves its experiment marked as running."""
    if not _has_worker():
        queue.kill([entry.stash_rev for entry in queue.iter_active()], force=True)


def _has_worker() -> bool:
    """Ask the system, not the queue: a worker stops answering while it runs the last experiment."""
    return any(
        "queue-worker" in (process.info["cmdline"] or []) and process.info["cwd"] == os.getcwd()
        for process in psutil.process_iter(["cmdline", "cwd"])
    )


def _pending(queue: Any) -> set[str]:
    return _names(queue.iter_queued()) | _names(queue.iter_active())


def _names(entries: Iterable[Any]) -> set[str]:
    return {entry.name for entry in entries}
