"""The training loop of every network."""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import gather_object
from torch import Tensor

from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.models.batching import SLOTS, Batch, Example, collate, collate_packed
from subjectivity.models.devices import autocast, compute_dtype
from subjectivity.models.kernels import FastDropout
from subjectivity.models.network import Network, log_odds
from subjectivity.progress import progress
from subjectivity.training.checkpoints import Checkpoint
from subjectivity.training.decision import DevSet
from subjectivity.training.epochs import Rows, packed_batches, padded_batches
from subjectivity.training.graphs import Replay
from subjectivity.training.losses import focal_loss
from subjectivity.training.optimiser import new_optimiser
from subjectivity.training.params import TrainParams

logger = logging.getLogger(__name__)

LOSSES_AT_A_TIME = 20
MAX_PACKED_WIDTH = 256  # tokens; in a wider row, attention costs more than padding does


def new_accelerator() -> Accelerator:
    """This process's place among those that train. It picks the process's GPU."""
    handler = DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)
    return Accelerator(cpu=not torch.cuda.is_available(), kwargs_handlers=[handler])


@dataclass(frozen=True)
class Examples:
    """Examples with their targets (1 for SUBJ) and their weights in the loss."""

    examples: Sequence[Example]
    targets: Tensor
    weights: Tensor


class Inputs(NamedTuple):
    """A batch on the device, with a target and a weight for each sentence that it has room for."""

    batch: Batch
    targets: Tensor
    weights: Tensor


@dataclass
class Record:
    """How training has gone so far."""

    losses: list[float] = field(default_factory=list)  # of every step
    epochs: list[dict[str, float]] = field(default_factory=list)
    logits: list[Tensor] = field(default_factory=list)  # on dev, after every epoch
    best_state: dict[str, Tensor] = field(default_factory=dict)

    @property
    def best(self) -> int:
        """The index of the first epoch with the best dev score."""
        return int(np.argmax([epoch["dev_f1"] for epoch in self.epochs]))


class Loop:
    """Fits a network, and leaves it at the epoch that the params want to keep."""

    def __init__(
        self, network: Network, train: Examples, gamma: float, params: TrainParams
    ) -> None:
        self.network, self.train, self.gamma, self.params = network, train, gamma, params
        self.dtype = compute_dtype(params.precision, network.device)
        self.accelerator = new_accelerator()
        self.shared = self.accelerator.prepare_model(
            network
        )  # its gradients are averaged over processes
        self.weights = [weight for weight in network.parameters() if weight.requires_grad]
        self.lengths = [len(example.ids) for example in train.examples]
        packs = params.packing and network.packs and max(self.lengths) <= MAX_PACKED_WIDTH
        self.width = max(self.lengths) if packs else None  # of a packed row
        steps = len(self._plan(np.random.default_rng(params.seed)))
        self.epochs = max(params.epochs, math.ceil(params.min_steps / steps))
        self.optimiser, self.schedule = new_optimiser(network, params, steps * self.epochs)
        self.scaler = torch.GradScaler(network.device.type, enabled=self.dtype == torch.float16)
        self.rng = np.random.default_rng(params.seed)
        self.record = Record()
        self.update: Callable[[list[Inputs]], Tensor] = self._update

    def run(self, dev: Examples, dev_set: DevSet, checkpoint: Checkpoint) -> Floats:
        """Train, and return the kept epoch's log-odds on dev. An early stop keeps the best one."""
        if state := checkpoint.load():
            self._resume(state)
        self.prepare()
        record = self.record
        while len(record.epochs) < self.epochs and not self._has_stalled():
            loss = self._train_epoch(f"Epoch {len(record.epochs) + 1} of {self.epochs}")
            self._score_epoch(loss, dev, dev_set)
            dropout = gather_object([self._dropout_generator().get_state()])
            if self.accelerator.is_main_process:
                checkpoint.save(lambda dropout=dropout: self._state(dropout))  # type: ignore[misc]
        if self.params.keep == "last" and len(record.epochs) == self.epochs:
            return log_odds(record.logits[-1])
        self.network.load_trained_state(record.best_state)
        return log_odds(record.logits[record.best])

    def step(self, inputs: list[Inputs]) -> Tensor:
        """Make one step, and return its loss."""
        loss = self.update(inputs)
        self.schedule.step()
        return loss

    def prepare(self) -> None:
        """Switch to replaying the step, if the params ask for it and it can be done."""
        alone = self.accelerator.num_processes == 1 and not self.scaler.is_enabled()
        on_gpu = self.network.device.type == "cuda"
        if self.params.cuda_graph and self.width and on_gpu and alone:
            self.update = Replay(self._update, self.optimiser)

    def _has_stalled(self) -> bool:
        record, params = self.record, self.params
        if not (params.patience and record.epochs) or len(record.losses) < params.min_steps:
            return False
        return len(record.epochs) - 1 - record.best >= params.patience

    def _plan(self, rng: np.random.Generator) -> list[list[Rows]]:
        """The batches of each step of one epoch."""
        size, count = self.params.batch_size, self.params.accumulation
        if self.width:
            batches = packed_batches(self.lengths, size, rng, self.width)
        else:
            batches = padded_batches(self.lengths, size, rng)
        return [batches[start : start + count] for start in range(0, len(batches), count)]

    def _train_epoch(self, description: str) -> float:
        self.shared.train()
        steps, losses = iter(progress(self._plan(self.rng), description)), list[float]()
        # Reading a loss makes Python wait for a GPU, so they are read many at a time.
        while some := [self.step(self._inputs(step)) for step in islice(steps, LOSSES_AT_A_TIME)]:
            losses += map(self._finite, self.accelerator.reduce(torch.stack(some), "mean").tolist())
        self.record.losses += losses
        return float(np.mean(losses))

    def _inputs(self, batches: list[Rows]) -> list[Inputs]:
        """This process's share of each batch of a step. An empty share weighs nothing."""
        rank, processes = self.accelerator.process_index, self.accelerator.num_processes
        sentences = sum(len(row) for rows in batches for row in rows)
        return [
            self._collate(
                rows[rank::processes] or rows[:1], (rank < len(rows)) * processes / sentences
            )
            for rows in batches
        ]

    def _collate(self, rows: Rows, scale: float) -> Inputs:
        train, pad_id, device = self.train, self.network.pad_id, self.network.device
        examples = [[train.examples[index] for index in row] for row in rows]
        if self.width:
            batch = collate_packed(examples, pad_id, self.width)
            rows = [row + [-1] * (SLOTS - len(row)) for row in rows]
        else:
            batch = collate([example for (example,) in examples], pad_id)
        indices = torch.tensor(rows).flatten()
        weights = train.weights[indices] * (indices >= 0) * scale
        targets, weights = (
            t.to(device, non_blocking=True) for t in (train.targets[indices], weights)
        )
        return Inputs(batch.to(device), targets, weights)

    def _update(self, step: list[Inputs]) -> Tensor:
        """Learn from a step's batches. Nothing here waits for the device, so it can be replayed."""
        losses = []
        for inputs in step:
            with nullcontext() if inputs is step[-1] else self.accelerator.no_sync(self.shared):
                with autocast(self.network.device, self.dtype), FastDropout():
                    logits = self.shared(inputs.batch)
                loss = focal_loss(logits, inputs.targets, self.gamma) @ inputs.weights
                torch.autograd.backward(self.scaler.scale(loss))
            losses.append(loss.detach())
        if self.params.clip_norm:
            self.scaler.unscale_(self.optimiser)
            torch.nn.utils.clip_grad_norm_(self.weights, self.params.clip_norm, foreach=True)
        self.scaler.step(self.optimiser)
        self.scaler.update()
        self.optimiser.zero_grad()
        return torch.stack(losses).sum()

    def _score_epoch(self, loss: float, dev: Examples, dev_set: DevSet) -> None:
        record = self.record
        with autocast(self.network.device, self.dtype):
            logits = gather_object([self.network.logits(dev.examples)])[0]  # so that all agree
        dev_loss = (focal_loss(logits, dev.targets, self.gamma) * dev.weights).mean().item()
        figures = {"train_loss": loss, "dev_loss": self._finite(dev_loss)}
        score = dev_set.score(log_odds(logits), self.params)
        record.logits.append(logits)
        record.epochs.append({"epoch": len(record.logits), **figures, "dev_f1": score})
        if record.best == len(record.epochs) - 1:
            record.best_state = self.network.trained_state()
        logger.info(f"Epoch {len(record.epochs)}: loss {loss:.3f}, dev macro-F1 {score:.3f}")

    def _finite(self, loss: float) -> float:
        if not math.isfinite(loss):
            raise UserError(
                f"The loss became {loss} in epoch {len(self.record.epochs) + 1}. "
                "Lower train.rate, or set train.precision to fp32."
            )
        return loss

    def _dropout_generator(self) -> torch.Generator:
        device = self.network.device
        on_gpu = device.type == "cuda"
        return torch.cuda.default_generators[device.index] if on_gpu else torch.default_generator

    def _state(self, dropout: list[Tensor]) -> dict[str, Any]:
        return {
            "network": self.network.trained_state(),
            "parts": [part.state_dict() for part in self._parts()],
            "shuffling": self.rng.bit_generator.state,
            "dropout": dropout,
            "record": vars(self.record),
        }

    def _resume(self, state: dict[str, Any]) -> None:
        self.network.load_trained_state(state["network"])
        for part, saved in zip(self._parts(), state["parts"], strict=True):
            part.load_state_dict(saved)
        self.rng.bit_generator.state = state["shuffling"]
        self._dropout_generator().set_state(state["dropout"][self.accelerator.process_index])
        self.record = Record(**state["record"])
        logger.info(f"Resuming after epoch {len(self.record.epochs)}.")

    def _parts(self) -> list[Any]:
        return [self.optimiser, self.schedule, self.scaler]
