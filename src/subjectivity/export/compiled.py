"""An exported network, which runs in OpenVINO and needs no torch."""

import json
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.export.runtime import openvino
from subjectivity.models.windows import Ids, Windows, sorted_batches

GRAPH, EMBEDDINGS, TOKENIZER, INPUT = "graph.xml", "embeddings.npy", "tokenizer.json", "input.json"
TOKENS_PER_BATCH = 1024


class Compiled:
    """A classifier from an export's files."""

    def __init__(self, folder: Path, precision: str) -> None:
        self.folder = folder
        try:
            with ThreadPoolExecutor(1) as helper:  # each takes a good part of a second
                request = helper.submit(_compile, folder / GRAPH, precision)
                tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._request = request.result()
            # Mapped, so that only the rows of tokens that occur are ever read.
            self._embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r", allow_pickle=False)
            shape = json.loads((folder / INPUT).read_bytes())
        except Exception as error:  # each file has its own kind, and all mean the same
            raise UserError(f"The export {folder} is damaged: {error}") from error
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._pad_id = shape["pad_id"]
        self.windows = Windows(
            lambda texts: [text.ids for text in tokenizer.encode_batch_fast(texts)],
            shape["max_length"],
        )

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
        for rows in sorted_batches(lengths.tolist(), TOKENS_PER_BATCH):
            mask = np.arange(lengths[rows[0]]) < lengths[rows, None]
            ids = np.full(mask.shape, self._pad_id, np.int64)
            ids[mask] = [token for row in rows for token in windows[row]]
            inputs = [self._embeddings[ids], ids, mask.astype(np.int64)]
            scores[rows] = self._request.infer(inputs, share_inputs=True)[0]
        return scores


def _compile(graph: Path, precision: str) -> Any:
    """Below fp32, what is not int8 runs in bf16 where the processor has it."""
    core = openvino.Core()
    bf16 = precision != "fp32" and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    options = {"INFERENCE_PRECISION_HINT": "bf16" if bf16 else "f32", "ENABLE_CPU_PINNING": False}
    return core.compile_model(graph, "CPU", options).create_infer_request()
