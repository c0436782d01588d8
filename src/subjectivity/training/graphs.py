"""Replays a training step as one CUDA graph, so that the GPU does not wait for Python."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

WARM_UP = 3  # plain steps, in which libraries and the optimiser allocate what they need


class Replay:
    """Stands in for a step. Inputs of another shape than the first get the plain step."""

    def __init__(self, step: Callable[..., Tensor], optimiser: torch.optim.Optimizer) -> None:
        self._step, self._calls = step, 0
        self._graph, self._stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        self._inputs: list[Tensor] = []
        self._loss = torch.zeros(())
        for group in optimiser.param_groups:  # the schedule must reach the rates in the graph
            group["lr"] = torch.tensor(float(group["lr"]), device=group["params"][0].device)
            group["capturable"] = True

    def __call__(self, inputs: Sequence[object]) -> Tensor:
        """Make one step, and return its loss."""
        given = [leaf for leaf in tree_leaves(inputs) if leaf is not None]
        self._inputs = self._inputs or given
        if [tensor.shape for tensor in given] != [tensor.shape for tensor in self._inputs]:
            return self._step(inputs)
        self._calls += 1
        if self._calls <= WARM_UP:
            return self._on_side_stream(inputs)
        if self._calls == WARM_UP + 1:
            self._inputs = given
            with torch.cuda.graph(self._graph, stream=self._stream):
                self._loss = self._step(inputs)
        else:
            for kept, new in zip(self._inputs, given, strict=True):
                kept.copy_(new)
        self._graph.replay()
        return self._loss.clone()

    def _on_side_stream(self, inputs: Sequence[object]) -> Tensor:
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            loss = self._step(inputs)
        torch.cuda.current_stream().wait_stream(self._stream)
        return loss
