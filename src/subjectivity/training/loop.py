"""The training loop of every network."""

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from subjectivity.errors import UserError
from subjectivity.models.batching import Example, collate, shuffled_batches
from subjectivity.models.devices import autocast, compute_dtype
from subjectivity.models.network import Network, log_odds
from subjectivity.progress import progress
from subjectivity.scores import Floats
from subjectivity.training.decision import DevSet
from subjectivity.training.losses import focal_loss
from subjectivity.training.optimiser import new_optimiser
from subjectivity.training.params import TrainParams


@dataclass(frozen=True)
class Rows:
    """Examples with their labels (1 for SUBJ) and their weights in the loss."""

    examples: Sequence[Example]
    labels: Tensor
    weights: Tensor


class Loop:
    """Fits a network, and leaves it at the epoch that the params want to keep."""

    def __init__(self, network: Network, train: Rows, gamma: float, params: TrainParams) -> None:
        self.network, self.train, self.gamma, self.params = network, train, gamma, params
        self.dtype = compute_dtype(params.precision, network.device)
        with autocast(network.device, self.dtype):
            network.adapt(train.examples)
        batches = math.ceil(len(train.examples) / params.batch_size)
        steps = math.ceil(batches / params.accumulation)
        self.epochs = max(params.epochs, math.ceil(params.min_steps / steps))
        self.optimiser, self.schedule = new_optimiser(network, params, steps * self.epochs)
        self.scaler = torch.GradScaler(network.device.type, enabled=self.dtype == torch.float16)
        self.rng = np.random.default_rng(params.seed)
        self.losses: list[float] = []  # of every step
        self.history: list[dict[str, float]] = []  # of every epoch

    def run(self, dev: Rows, judge: DevSet) -> Floats:
        """Train, and return the kept epoch's log-odds on dev. An early stop keeps the best one."""
        params, best, stale = self.params, -1.0, 0
        for epoch in range(1, self.epochs + 1):
            train_loss = self._train_epoch(f"Epoch {epoch} of {self.epochs}")
            with autocast(self.network.device, self.dtype):
                logits = self.network.logits(dev.examples)
            dev_loss = (focal_loss(logits, dev.labels, self.gamma) * dev.weights).mean().item()
            self._check_finite(dev_loss)
            score = judge.score(log_odds(logits), params)
            self.history.append(
                {"epoch": epoch, "train_loss": train_loss, "dev_loss": dev_loss, "dev_f1": score}
            )
            print(
                f"Epoch {epoch}: loss {train_loss:.3f}, dev macro-F1 {score:.3f}", file=sys.stderr
            )
            stale += 1
            if score > best:
                best, stale, best_state, best_logits = (
                    score,
                    0,
                    self.network.trained_state(),
                    logits,
                )
            if (
                params.patience
                and stale >= params.patience
                and len(self.losses) >= params.min_steps
            ):
                break
        if params.keep == "best" or epoch < self.epochs:
            self.network.load_trained_state(best_state)
            logits = best_logits
        return log_odds(logits)

    def _train_epoch(self, description: str) -> float:
        self.network.train()
        lengths = [len(example.ids) for example in self.train.examples]
        batches = shuffled_batches(lengths, self.params.batch_size, self.rng)
        size = self.params.accumulation
        steps = [batches[start : start + size] for start in range(0, len(batches), size)]
        losses = [self._step(step) for step in progress(steps, description)]
        self.losses += losses
        return float(np.mean(losses))

    def _step(self, batches: list[list[int]]) -> float:
        network, train, device = self.network, self.train, self.network.device
        total = torch.zeros((), device=device)
        for indices in batches:
            batch = collate([train.examples[index] for index in indices], network.pad_id, device)
            with autocast(device, self.dtype):
                logits = network(batch)
            losses = focal_loss(logits, train.labels[indices].to(device), self.gamma)
            loss = losses @ train.weights[indices].to(device) / sum(map(len, batches))
            torch.autograd.backward(self.scaler.scale(loss))
            total += loss.detach()
        self._check_finite(total.item())
        if self.params.clip_norm:
            self.scaler.unscale_(self.optimiser)
            torch.nn.utils.clip_grad_norm_(
                network.parameters(), self.params.clip_norm, foreach=True
            )
        self.scaler.step(self.optimiser)
        self.scaler.update()
        self.schedule.step()
        self.optimiser.zero_grad()
        return total.item()

    def _check_finite(self, loss: float) -> None:
        if not math.isfinite(loss):
            raise UserError(
                f"The loss became {loss} in epoch {len(self.history) + 1}. "
                "Lower train.rate, or set train.precision to fp32."
            )
