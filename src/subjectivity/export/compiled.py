"""An exported network, which runs in OpenVINO and needs no torch."""

import json
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.export.runtime import openvino
from subjectivity.export.tokenising import load_tokenizer
from subjectivity.models.windows import Ids, Windows

GRAPH, EMBEDDINGS, INPUT = "graph.xml", "embeddings.npy", "input.json"
# OpenVINO compiles the linear layers anew for each count of tokens, in the time that it takes to
# score half a batch. So a full batch has one of these counts, which many widths divide.
TOKENS_PER_BATCH = (960, 1008, 1040, 1056)
MANY_BATCHES, MAX_STREAMS = 32, 8


class Compiled:
    """A classifier from an export's files."""

    def __init__(self, folder: Path, precision: str) -> None:
        self.folder = folder
        try:
            self._core = core = openvino.Core()
            self._graph, self._options = core.read_model(folder / GRAPH), _options(core, precision)
            # Each takes a good part of a second. Only compiling lets other threads run, so it
            # must be under way before the tokenizer starts to load.
            with ThreadPoolExecutor(1) as helper:
                compiled = helper.submit(self._compile, {})
                encode = load_tokenizer(folder)
            self._in_turn = openvino.AsyncInferQueue(compiled.result(), 1)
            # Mapped, so that only the rows of tokens that occur are ever read.
            self._embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r", allow_pickle=False)
            shape = json.loads((folder / INPUT).read_bytes())
        except Exception as error:  # each file has its own kind, and all mean the same
            raise UserError(f"The export {folder} is damaged: {error}") from error
        self._pad_id, self.windows = shape["pad_id"], Windows(encode, shape["max_length"])

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The log-odds of SUBJ."""
        return self.windows.mean(texts, self._score)

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than one window."""
        return self.windows.overflow(texts)

    def save(self, folder: Path) -> None:
        """Copy the export's files."""
        shutil.copytree(self.folder, folder, dirs_exist_ok=True)

    def _score(self, windows: list[Ids]) -> Floats:
        lengths, scores = np.array(list(map(len, windows))), np.zeros(len(windows))
        planned = list(batches(lengths.tolist(), self.windows.max_length))
        queue = self._side_by_side if len(planned) >= MANY_BATCHES else self._in_turn

        def keep(request: Any, rows: list[int]) -> None:
            scores[rows] = request.get_output_tensor(0).data

        queue.set_callback(keep)
        try:
            for rows, width in planned:
                mask = np.arange(width) < lengths[rows, None]
                ids = np.full(mask.shape, self._pad_id, np.int64)
                ids[mask] = [token for row in rows for token in windows[row]]
                queue.start_async([self._embeddings[ids], ids, mask.astype(np.int64)], rows)
        finally:
            queue.wait_all()
        return scores

    @cached_property
    def _side_by_side(self) -> Any:
        """A batch on each core does a quarter more than all cores on one, but each takes longer."""
        cores = self._core.get_property("CPU", "RANGE_FOR_STREAMS")[1]
        return openvino.AsyncInferQueue(self._compile({"NUM_STREAMS": min(cores, MAX_STREAMS)}))

    def _compile(self, more: dict[str, object]) -> Any:
        return self._core.compile_model(self._graph, "CPU", self._options | more)


def batches(lengths: Sequence[int], limit: int) -> Iterator[tuple[list[int], int]]:
    """The indices and the padded width of each batch, the longest sentences first."""
    order, start = sorted(range(len(lengths)), key=lambda index: -lengths[index]), 0
    while start < len(order):
        size, width = _shape(lengths[order[start]], limit)
        yield order[start : start + size], width
        start += size


def _shape(length: int, limit: int) -> tuple[int, int]:
    """The rows and the width of the narrowest full batch that holds this length."""
    for width in range(length, limit + 1):
        for tokens in TOKENS_PER_BATCH:
            if tokens % width == 0:
                return tokens // width, width
    return max(1, TOKENS_PER_BATCH[-1] // limit), limit


def _options(core: Any, precision: str) -> dict[str, object]:
    """Below fp32, what is not int8 runs in bf16 where the processor has it."""
    bf16 = precision != "fp32" and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return {
        "INFERENCE_PRECISION_HINT": "bf16" if bf16 else "f32",
        "ENABLE_CPU_PINNING": False,
        "SNIPPETS_MODE": "DISABLE",  # on sentences, fused attention is slower than its parts
    }
