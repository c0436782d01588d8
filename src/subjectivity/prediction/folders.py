"""Predicts a folder of tables, a file at a time, here or on a Dask cluster."""

import logging
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from subjectivity.cache.digests import content_key, file_digest, folder_digest
from subjectivity.errors import UserError
from subjectivity.files.columns import Columns
from subjectivity.files.formats import SUFFIXES, tables_in
from subjectivity.files.outputs import write_text
from subjectivity.files.writers import WRITTEN_SUFFIXES
from subjectivity.prediction.detector import Detector
from subjectivity.prediction.tables import Labeller

logger = logging.getLogger(__name__)

RECEIPTS = ".finished"  # in the output folder: what each of its files was made from
CONNECT_TIMEOUT = 10  # seconds
_LOADING = threading.Lock()


@dataclass(frozen=True)
class Order:
    """What to do with each file. It travels to the workers, so it only names the model."""

    model: str
    choice: tuple[tuple[str, float | None], ...]  # the arguments of `Detector.load`
    columns: Columns
    explain: bool
    source: Path
    target: Path


def predict_folder(order: Order, scheduler: str | None) -> Iterator[tuple[Path, bool]]:
    """Yields each table as it is finished, and whether an earlier run had finished it already."""
    if order.target == order.source or order.source in order.target.parents:
        raise UserError(f"The output folder should lie outside {order.source}.")
    tables = tables_in(order.source, {*SUFFIXES} - {".txt"})
    if not tables:
        raise UserError(f"{order.source} holds no tables. To predict articles, name the files.")
    names = [table.relative_to(order.source) for table in tables]
    model = folder_digest(Path(order.model)) if Path(order.model).is_dir() else order.model
    if scheduler:
        yield from _on_cluster(order, model, names, scheduler)
    else:
        yield from (_predict_file(name, order, model) for name in names)


def _predict_file(name: Path, order: Order, model: str) -> tuple[Path, bool]:
    """The output appears whole, so a worker that is killed, or runs twice, does no harm."""
    source, target = order.source / name, order.target / name
    if name.suffix.lower() not in WRITTEN_SUFFIXES:
        target = target.with_name(f"{target.name}.xlsx")
    receipt = order.target / RECEIPTS / name
    key = content_key(file_digest(source), model, order.choice, str(order.columns), order.explain)
    if target.exists() and receipt.exists() and receipt.read_text() == key + file_digest(target):
        return name, True
    with _LOADING:
        detector = _detector(order.model, order.choice, model)
    Labeller(detector, order.columns, order.explain).table(source).write(target)
    write_text(key + file_digest(target), receipt)
    return name, False


@lru_cache(maxsize=1)
def _detector(model: str, choice: tuple[tuple[str, float | None], ...], digest: str) -> Detector:
    """One load for each process, until the model's files change."""
    return Detector.load(model, **dict(choice))


def _on_cluster(
    order: Order, model: str, names: Sequence[Path], scheduler: str
) -> Iterator[tuple[Path, bool]]:
    try:
        from distributed import Client, KilledWorker, as_completed
    except ImportError:
        raise UserError("A cluster needs Dask: pip install 'subjectivity[cluster]'") from None
    with Client(scheduler, timeout=CONNECT_TIMEOUT, set_as_default=False) as client:
        if not client.nthreads():
            logger.info("The cluster has no worker yet. Waiting for one.")
        tasks = client.map(_predict_file, names, order=order, model=model, pure=False)
        try:
            yield from (task.result() for task in as_completed(tasks, loop=client.loop))
        except KilledWorker as error:
            raise UserError(f"Workers keep dying, perhaps for want of memory: {error}") from error
