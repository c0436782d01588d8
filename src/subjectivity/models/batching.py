"""Batches of sentences of like length, so that little work goes into padding."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from subjectivity.models.windows import sorted_batches
from subjectivity.progress import progress

TOKENS_PER_BATCH = {"cpu": 1024, "cuda": 16384}  # when no gradient is needed
BATCHES_PER_POOL = 32  # a larger pool pads less, and mixes less


class Example(NamedTuple):
    """One sentence: its token ids and, if they are cached, the states of the frozen layers."""

    ids: Tensor
    states: Tensor | None = None


class Batch(NamedTuple):
    """Padded examples. The mask is true for real tokens."""

    ids: Tensor
    mask: Tensor
    states: Tensor | None


def collate(examples: Sequence[Example], pad_id: int, device: torch.device) -> Batch:
    """Pad examples to the longest of them."""
    ids = pad_sequence([example.ids for example in examples], True, pad_id)
    mask = torch.arange(ids.shape[1]) < torch.tensor([len(e.ids) for e in examples])[:, None]
    cached = [example.states for example in examples if example.states is not None]
    states = pad_sequence(cached, True).to(device).float() if cached else None
    return Batch(ids.to(device), mask.to(device), states)


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """The mean state of each sentence's real tokens."""
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def shuffled_batches(
    lengths: Sequence[int], size: int, rng: np.random.Generator
) -> list[list[int]]:
    """One epoch of indices: random pools, each cut by length into batches, in random order."""
    order = rng.permutation(len(lengths)).tolist()
    batches = []
    for start in range(0, len(order), size * BATCHES_PER_POOL):
        pool = sorted(order[start : start + size * BATCHES_PER_POOL], key=lengths.__getitem__)
        batches += [pool[first : first + size] for first in range(0, len(pool), size)]
    return [batches[index] for index in rng.permutation(len(batches))]


@torch.no_grad()
def map_batches(
    function: Callable[[Batch], Tensor],
    examples: Sequence[Example],
    pad_id: int,
    device: torch.device,
    description: str,
) -> list[Tensor]:
    """What `function` gives for each example, on the CPU and in the examples' order."""
    lengths = [len(example.ids) for example in examples]
    batches = sorted_batches(lengths, TOKENS_PER_BATCH[device.type])
    results: dict[int, Tensor] = {}
    for indices in progress(batches, description):
        output = function(collate([examples[index] for index in indices], pad_id, device))
        results.update(zip(indices, output.cpu(), strict=True))
    return [results[index] for index in range(len(examples))]
