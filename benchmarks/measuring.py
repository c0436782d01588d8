"""What the benchmarks share: timing a command, a scratch project, and the table of targets."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pandas as pd

from subjectivity.cache.hub import find_pretrained
from subjectivity.experiments.project import git, use_own_python
from subjectivity.experiments.recipes import as_overrides, resolve
from subjectivity.files.markup import markdown
from subjectivity.pipeline.params import Params

HERE = Path(__file__).resolve().parent
Target = tuple[str, float, str, bool]  # a figure's name, its value, what is wanted, and whether met

# A process inherits its parent's peak, so a small one stands between.
_METER = """\
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
print(f"\\n{resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss}")
sys.exit(status)"""


class Cost(NamedTuple):
    """What a command took."""

    seconds: float
    gigabytes: float  # the peak of its largest process
    output: str


def metered(*command: object) -> list[str]:
    """A command whose last line of output is its peak memory."""
    use_own_python()
    return [sys.executable, "-S", "-c", _METER, *map(str, command)]


def cost_of(output: str, seconds: float) -> Cost:
    """The cost of a `metered` command."""
    own, _, peak = output.rstrip().rpartition("\n")
    return Cost(seconds, int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e9, own)


def measure(*command: object) -> Cost:
    """Run a command to its end."""
    start = time.perf_counter()
    done = subprocess.run(metered(*command), stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return cost_of(done.stdout, time.perf_counter() - start)


def peer_trainer(params: Params, *arguments: object) -> dict[str, float]:
    """What `stock_trainer.py` reports."""
    cost = measure("python", HERE / "stock_trainer.py", params.model.backbone, *arguments)
    return json.loads(cost.output.strip().splitlines()[-1])


@contextmanager
def scratch_project(recipe: str, changes: Mapping[str, Any]) -> Iterator[Params]:
    """Work in a clone of HEAD with a recipe's params and a cold cache. Downloads are not timed."""
    from dvc.utils.hydra import apply_overrides

    with TemporaryDirectory() as scratch:
        os.environ["SUBJECTIVITY_CACHE"] = f"{scratch}/cache"
        git("clone", "--quiet", ".", f"{scratch}/project")
        with chdir(f"{scratch}/project"):
            params = resolve(recipe, changes)
            apply_overrides("params.yaml", as_overrides(params.model_dump()))
            find_pretrained(params.model.backbone)
            measure("dvc", "repro", "fetch", *["extra"] * bool(params.data.extra))
            yield params


def show(rows: Sequence[Sequence[object]], *columns: str) -> None:
    """Print a table."""
    print(markdown(pd.DataFrame(rows, columns=columns)), end="\n\n", flush=True)


def at_least(name: str, value: float, wanted: float) -> Target:
    """A figure that should reach a value."""
    return name, value, f"at least {wanted:g}", value >= wanted


def conclude(targets: Sequence[Target]) -> None:
    """Print the targets, and exit with 1 if one is missed."""
    show(targets, "figure", "measured", "target", "met")
    sys.exit(not all(met for *_, met in targets))
