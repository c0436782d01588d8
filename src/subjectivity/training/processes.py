"""Training in several processes, one for each GPU."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from subjectivity.errors import UserError
from subjectivity.progress import show_log


def in_processes(work: Callable[[], None], count: int) -> None:
    """Call `work` in `count` processes that accelerate joins up. If one fails, all stop."""
    if count == 1:
        work()
        return
    import torch
    from torch.multiprocessing.spawn import ProcessRaisedException, spawn

    if 0 < torch.cuda.device_count() < count:
        raise UserError(f"train.processes is {count}, for {torch.cuda.device_count()} GPUs.")
    os.environ.setdefault("OMP_NUM_THREADS", str(max(1, torch.get_num_threads() // count)))
    with TemporaryDirectory() as folder:
        try:
            spawn(_join, (work, count, Path(folder)), count)
        except ProcessRaisedException:
            if (failure := Path(folder, "failure")).exists():
                raise UserError(failure.read_text("utf-8")) from None
            raise


def is_first_process() -> bool:
    """Whether this is the process that writes results."""
    distributed = sys.modules.get("torch.distributed")
    return not (distributed and distributed.is_initialized() and distributed.get_rank())


def _join(rank: int, work: Callable[[], None], count: int, folder: Path) -> None:
    """The processes meet through a file, and talk over loopback alone."""
    from datetime import timedelta

    import torch

    loopback = "lo0" if sys.platform == "darwin" else "lo"
    os.environ |= dict.fromkeys(["GLOO_SOCKET_IFNAME", "NCCL_SOCKET_IFNAME"], loopback)
    os.environ |= dict.fromkeys(["RANK", "LOCAL_RANK"], str(rank))
    os.environ |= dict.fromkeys(["WORLD_SIZE", "LOCAL_WORLD_SIZE"], str(count))
    torch.distributed.init_process_group(
        "nccl" if torch.cuda.is_available() else "gloo",
        (folder / "meeting").as_uri(),
        timedelta(days=1),  # the others wait while the first fills the cache
        count,
        rank,
    )
    try:
        with redirect_stderr(StringIO() if rank else sys.stderr):
            show_log()
            work()
    except (UserError, OSError) as error:
        (folder / "failure").write_text(str(error), "utf-8")
        raise
    torch.distributed.destroy_process_group()
