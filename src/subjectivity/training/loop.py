"""The training loop of every network."""

import logging
import math
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import gather_object
from torch import Tensor

from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.models.batching import Example, collate, shuffled_batches
from subjectivity.models.devices import autocast, compute_dtype
from subjectivity.models.network import Network, log_odds
from subjectivity.progress import progress
from subjectivity.training.checkpoints import Checkpoint
from subjectivity.training.decision import DevSet
from subjectivity.training.losses import focal_loss
from subjectivity.training.optimiser import new_optimiser
from subjectivity.training.params import TrainParams

logger = logging.getLogger(__name__)


def new_accelerator() -> Accelerator:
    """This process's place among those that train. It picks the process's GPU."""
    handler = DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)
    return Accelerator(cpu=not torch.cuda.is_available(), kwargs_handlers=[handler])


@dataclass(frozen=True)
class Rows:
    """Examples with their targets (1 for SUBJ) and their weights in the loss."""

    examples: Sequence[Example]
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

    def __init__(self, network: Network, train: Rows, gamma: float, params: TrainParams) -> None:
        self.network, self.train, self.gamma, self.params = network, train, gamma, params
        self.dtype = compute_dtype(params.precision, network.device)
        self.accelerator = new_accelerator()
        self.shared = self.accelerator.prepare_model(
            network
        )  # its gradients are averaged over processes
        batches = math.ceil(len(train.examples) / params.batch_size)
        steps = math.ceil(batches / params.accumulation)
        self.epochs = max(params.epochs, math.ceil(params.min_steps / steps))
        self.optimiser, self.schedule = new_optimiser(network, params, steps * self.epochs)
        self.scaler = torch.GradScaler(network.device.type, enabled=self.dtype == torch.float16)
        self.rng = np.random.default_rng(params.seed)
        self.record = Record()

    def run(self, dev: Rows, dev_set: DevSet, checkpoint: Checkpoint) -> Floats:
        """Train, and return the kept epoch's log-odds on dev. An early stop keeps the best one."""
        if state := checkpoint.load():
            self._resume(state)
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

    def _has_stalled(self) -> bool:
        record, params = self.record, self.params
        if not (params.patience and record.epochs) or len(record.losses) < params.min_steps:
            return False
        return len(record.epochs) - 1 - record.best >= params.patience

    def _train_epoch(self, description: str) -> float:
        self.shared.train()
        lengths = [len(example.ids) for example in self.train.examples]
        batches = shuffled_batches(lengths, self.params.batch_size, self.rng)
        size = self.params.accumulation
        steps = [batches[start : start + size] for start in range(0, len(batches), size)]
        losses = [self._step(step) for step in progress(steps, description)]
        self.record.losses += losses
        return float(np.mean(losses))

    def _step(self, batches: list[list[int]]) -> float:
        total = torch.zeros((), device=self.network.device)
        for batch in batches:
            with nullcontext() if batch is batches[-1] else self.accelerator.no_sync(self.shared):
                loss = self._loss(batch) * self.accelerator.num_processes / sum(map(len, batches))
                torch.autograd.backward(self.scaler.scale(loss))
            total += loss.detach()
        mean = self._finite(self.accelerator.reduce(total, "mean").item())
        if self.params.clip_norm:
            self.scaler.unscale_(self.optimiser)
            weights = self.network.parameters()
            torch.nn.utils.clip_grad_norm_(weights, self.params.clip_norm, foreach=True)
        self.scaler.step(self.optimiser)
        self.scaler.update()
        self.schedule.step()
        self.optimiser.zero_grad()
        return mean

    def _loss(self, batch: list[int]) -> Tensor:
        """The summed loss of this process's share of a batch. An empty share adds nothing."""
        network, train, device = self.network, self.train, self.network.device
        share = batch[self.accelerator.process_index :: self.accelerator.num_processes]
        rows = share or batch[:1]
        with autocast(device, self.dtype):
            logits = self.shared(collate([train.examples[n] for n in rows], network.pad_id, device))
        losses = focal_loss(logits, train.targets[rows].to(device), self.gamma)
        return losses @ train.weights[rows].to(device) * bool(share)

    def _score_epoch(self, loss: float, dev: Rows, dev_set: DevSet) -> None:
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
