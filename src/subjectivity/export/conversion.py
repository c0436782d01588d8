"""Turns a network into the files that `Compiled` opens."""

import warnings
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from subjectivity.errors import UserError
from subjectivity.export.compiled import EMBEDDINGS, GRAPH, INPUT
from subjectivity.export.quantising import SAMPLE, Int8Linear, int8_layers, replaced
from subjectivity.export.runtime import openvino
from subjectivity.export.tokenising import save_tokenizer
from subjectivity.files.outputs import write_json
from subjectivity.models.batching import Batch, Example, collate
from subjectivity.models.config import Precision
from subjectivity.models.network import Network

CPU = torch.device("cpu")
ROWS_AT_A_TIME = 4096  # of the embedding table, which is too large to copy in fp32


class _Given(nn.Module):
    """Stands in for the embedding table, which stays outside the graph."""

    rows: Tensor

    def forward(self, ids: Tensor) -> Tensor:
        return self.rows


class _Graph(nn.Module):
    """From embedded tokens to the log-odds of SUBJ."""

    def __init__(self, network: Network, given: _Given) -> None:
        super().__init__()
        self.network, self._give = network, lambda rows: setattr(given, "rows", rows)

    def forward(self, embedded: Tensor, ids: Tensor, mask: Tensor) -> Tensor:
        self._give(embedded.float())
        logits = self.network(Batch(ids, mask > 0))
        return logits[:, 1] - logits[:, 0]


class Conversion:
    """Writes one network at any precision. `texts` set the ranges of int8."""

    def __init__(self, network: Network, texts: Sequence[str]) -> None:
        self.network, self.texts = network.to(CPU).eval(), texts
        self.pretrained: Any = getattr(network, "encoder", network)
        if not hasattr(getattr(self.pretrained, "tokenizer", None), "backend_tokenizer"):
            raise UserError("Only a transformer with a tokenizer.json can be exported.")
        self._written: dict[Path, torch.dtype] = {}  # each folder's type of embeddings

    @torch.no_grad()
    def write(self, folder: Path, precision: Precision) -> None:
        """Write the graph, and the embeddings and the tokenizer unless the folder has them."""
        network, table = self.network, self.pretrained.backbone.get_input_embeddings()
        stored = torch.float32 if precision == "fp32" else torch.float16
        if folder not in self._written:
            folder.mkdir(parents=True, exist_ok=True)
            save_tokenizer(self.pretrained.tokenizer.backend_tokenizer, folder)
            shape = {"pad_id": network.pad_id, "max_length": network.windows.max_length}
            write_json(shape, folder / INPUT)
        if self._written.get(folder) != stored:
            tokens = torch.arange(len(self.pretrained.tokenizer)).split(ROWS_AT_A_TIME)
            np.save(folder / EMBEDDINGS, torch.cat([table(t).to(stored) for t in tokens]).numpy())
            self._written[folder] = stored

        # The example has padding, or the trace would leave the mask out.
        batch = collate(network.examples(["a", "a b c d"]), network.pad_id)
        name = next(name for name, module in network.named_modules() if module is table)
        given, example = _Given(), (table(batch.ids).to(stored), batch.ids, batch.mask.long())
        with (
            replaced(network, {name: given, **self._stand_ins(precision)}),
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore")  # the trace's; the check on dev is what counts
            with torch.enable_grad():  # which keeps the linear layers to operations that convert
                traced = torch.jit.trace(_Graph(network, given), example, check_trace=False)
            graph = openvino.convert_model(traced, example_input=example)
        openvino.save_model(graph, folder / GRAPH, compress_to_fp16=False)

    def _stand_ins(self, precision: Precision) -> dict[str, nn.Module]:
        if precision not in ("int8", "mixed"):
            return {}
        # The layer that narrows each block's wide activations again is the one that suffers most.
        return {
            name: layer
            for name, layer in self._int8.items()
            if precision == "int8" or layer.weight.shape[0] >= layer.weight.shape[1]
        }

    @cached_property
    def _int8(self) -> dict[str, Int8Linear]:
        shuffled = np.random.default_rng(0).permutation(len(self.texts))
        examples: list[Example] = self.network.examples([self.texts[n] for n in shuffled[:1000]])
        sizes = accumulate(len(example.ids) for example in examples)
        count = max(1, len(list(takewhile(lambda size: size < SAMPLE, sizes))))
        batches = [collate([example], self.network.pad_id) for example in examples[:count]]
        return int8_layers(self.network, lambda: list(map(self.network, batches)))
