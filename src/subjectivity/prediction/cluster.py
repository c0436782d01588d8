"""Runs tasks here or on a Dask cluster, through the same code."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from subjectivity.errors import UserError

if TYPE_CHECKING:
    from distributed import Client, Future

logger = logging.getLogger(__name__)

T = TypeVar("T")
R = TypeVar("R")

CONNECT_TIMEOUT = 10  # seconds
AHEAD = 4  # tasks under way for each of the cluster's threads; the rest are not yet read


def run_tasks(
    work: Callable[[T], R],
    tasks: Iterable[T],
    scheduler: str | None = None,
    known: Callable[[T], R | None] = lambda _: None,
) -> Iterator[tuple[T, R]]:
    """Each task with its result, in order. A task whose result is `known` is not run."""
    if not scheduler:
        for task in tasks:
            yield task, work(task) if (result := known(task)) is None else result
        return
    with _connected(scheduler) as client:
        running: deque[tuple[T, R | None, Future[R] | None]] = deque()

        def oldest() -> tuple[T, R]:
            task, result, future = running.popleft()
            if future is None:
                assert result is not None
                return task, result
            with _reaching(scheduler):
                return task, future.result()

        for task in tasks:
            if (result := known(task)) is not None and not running:
                yield task, result
                continue
            with _reaching(scheduler):
                if client.status != "running":
                    raise CancelledError
                future = client.submit(work, task, pure=False) if result is None else None
                room = AHEAD * max(1, sum(client.nthreads().values()))
            running.append((task, result, future))
            while len(running) >= room:
                yield oldest()
        while running:
            yield oldest()


@contextmanager
def _connected(scheduler: str) -> Iterator["Client"]:
    try:
        from distributed import Client
    except ImportError:
        raise UserError("A cluster needs Dask: pip install 'subjectivity[cluster]'") from None
    # Dask logs a lost connection with tracebacks, and the error below says the same.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    try:
        client = Client(scheduler, timeout=CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"No Dask scheduler answers at {scheduler}: {error}") from error
    with client:
        with _reaching(scheduler):
            if not client.nthreads():
                logger.info("The cluster has no worker yet. Waiting for one.")
        yield client


@contextmanager
def _reaching(scheduler: str) -> Iterator[None]:
    from distributed import KilledWorker
    from distributed.client import ClosedClientError
    from distributed.comm.core import CommClosedError

    try:
        yield
    except KilledWorker as error:
        raise UserError(f"Workers keep dying, perhaps for want of memory: {error}") from error
    except (CancelledError, ClosedClientError, CommClosedError, TimeoutError) as error:
        raise UserError(
            f"The Dask cluster at {scheduler} has gone. Run the same command again, "
            "and it goes on from what is finished."
        ) from error
