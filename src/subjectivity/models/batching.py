"""Batches: rows of tokens that hold one sentence each, or several that are packed together."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from subjectivity.models.windows import sorted_batches
from subjectivity.progress import progress

TOKENS_PER_BATCH = {"cpu": 1024, "cuda": 16384}  # when no gradient is needed
SLOTS = 16  # the most sentences in a packed row
LENGTH_STEP = 4  # tokens; see `map_batches`

Pooling = Literal["mean", "first"]


class Example(NamedTuple):
    """One sentence: its token ids and, if they are cached, the states of the frozen layers."""

    ids: Tensor
    states: Tensor | None = None


class Batch(NamedTuple):
    """Padded rows of tokens. The mask is true for real ones."""

    ids: Tensor
    mask: Tensor
    states: Tensor | None = None
    slots: Tensor | None = None  # if packed: which of its row's sentences a token is in, or -1
    positions: Tensor | None = None  # if packed: its place in that sentence

    def to(self, device: torch.device) -> "Batch":
        """The batch on a device."""
        moved = (part if part is None else part.to(device, non_blocking=True) for part in self)
        return Batch._make(moved)

    def pool(self, states: Tensor, pooling: Pooling) -> Tensor:
        """One state for each sentence. A packed row gives `SLOTS` of them, zero where unused."""
        if self.slots is None or self.positions is None:
            if pooling == "first":
                return states[:, 0]
            return (states * self.mask[..., None]).sum(1) / self.mask.sum(1, keepdim=True)
        chosen = self.slots[:, None] == torch.arange(SLOTS, device=states.device)[:, None]
        if pooling == "first":
            chosen = chosen & (self.positions[:, None] == 0)
        return ((chosen / chosen.sum(-1, keepdim=True).clamp(min=1)) @ states).flatten(0, 1)


def collate(examples: Sequence[Example], pad_id: int, width: int = 0) -> Batch:
    """A row for each example, as long as `width` or the longest of them."""
    lengths = torch.tensor([len(example.ids) for example in examples])
    width = max(width, int(lengths.max()))
    ids = _padded([example.ids for example in examples], width, pad_id)
    cached = [example.states for example in examples if example.states is not None]
    states = _padded(cached, width, 0) if cached else None
    return Batch(ids, torch.arange(width) < lengths[:, None], states)


def collate_packed(rows: Sequence[Sequence[Example]], pad_id: int, width: int) -> Batch:
    """The examples of each row, one after the other."""

    def joined(row: Sequence[Example]) -> Example:
        cached = [example.states for example in row if example.states is not None]
        return Example(torch.cat([e.ids for e in row]), torch.cat(cached) if cached else None)

    slots, positions = np.full((len(rows), width), -1), np.zeros((len(rows), width), int)
    for n, row in enumerate(rows):
        for slot, (start, end) in enumerate(pairwise(np.cumsum([0, *(len(e.ids) for e in row)]))):
            slots[n, start:end], positions[n, start:end] = slot, np.arange(end - start)
    batch = collate(list(map(joined, rows)), pad_id, width)
    return batch._replace(slots=torch.from_numpy(slots), positions=torch.from_numpy(positions))


@torch.no_grad()
def map_batches(
    function: Callable[[Batch], Tensor],
    examples: Sequence[Example],
    pad_id: int,
    device: torch.device,
    description: str,
) -> list[Tensor]:
    """What `function` gives for each example, on the CPU and in the examples' order.

    In bf16, the least change in rounding grows from layer to layer. So on a CPU, a sentence is then
    padded by its own length alone, and gets the same result in any company.
    """
    widths, alike = [len(e.ids) for e in examples], torch.is_autocast_enabled("cpu")
    if alike:
        widths = [width + -width % LENGTH_STEP for width in widths]
    batches = sorted_batches(widths, TOKENS_PER_BATCH[device.type], alike)
    results: dict[int, Tensor] = {}
    for indices in progress(batches, description):
        rows, width = [examples[index] for index in indices], widths[indices[0]]
        if alike and all(len(row.ids) == width for row in rows):
            # transformers drops a mask that hides nothing, and then rounds differently.
            rows.append(Example._make(part if part is None else part[:1] for part in rows[0]))
        output = function(collate(rows, pad_id, width).to(device))
        results.update(zip(indices, output.cpu(), strict=False))
    return [results[index] for index in range(len(examples))]


def _padded(rows: list[Tensor], width: int, value: int) -> Tensor:
    return pad_sequence([*rows, rows[0].new_empty(width, *rows[0].shape[1:])], True, value)[:-1]
