"""How long a model took to train. It is kept beside the caches, since outs hold no timings."""

import json
import os
import platform
import sys
from pathlib import Path

from subjectivity.cache.digests import folder_digest
from subjectivity.cache.folders import cache_folder
from subjectivity.files.outputs import write_json


def record_timing(model: Path, seconds: float) -> None:
    """Note the time and the hardware that it took to make this model folder."""
    hardware = f"{platform.machine()}, {os.cpu_count()} cores"
    if "torch" in sys.modules:
        from subjectivity.models.devices import best_device, device_name

        hardware = device_name(best_device())
    write_json({"seconds": round(seconds), "hardware": hardware}, _entry(model))


def read_timing(model: Path) -> dict[str, object]:
    """What was noted for this model folder. Nothing, if another machine trained it."""
    entry = _entry(model)
    return json.loads(entry.read_bytes()) if entry.exists() else {}


def _entry(model: Path) -> Path:
    return cache_folder("timings") / f"{folder_digest(model)}.json"
