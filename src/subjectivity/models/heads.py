"""Heads: each turns a sentence's pooled state into the logits of OBJ and SUBJ."""

import torch
from torch import Tensor, nn

from subjectivity.models.batching import Pooling

HIDDEN = 512


class Head(nn.Module):
    """A head says which state it reads: the mean of the tokens', or the first token's."""

    pooling: Pooling = "mean"


class LinearHead(Head):
    """A linear layer, starting at zero, over the standardised mean of the states."""

    mean: Tensor
    spread: Tensor

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(width, 2)
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.output.bias)

    def standardise(self, pooled: Tensor) -> None:
        """Fix the standardisation on a sample of mean states."""
        self.mean.copy_(pooled.mean(0))
        self.spread.copy_(pooled.std(0, correction=0).clamp(min=1e-4))

    def forward(self, pooled: Tensor) -> Tensor:
        """The two logits."""
        features = (pooled - self.mean) / self.spread
        return self.output(self.dropout(features))


class PlainHead(Head):
    """The usual head of BERT and RoBERTa: a pooler over the first token, then a linear layer."""

    pooling = "first"

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.pooler = nn.Linear(width, width)
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(width, 2)

    def forward(self, pooled: Tensor) -> Tensor:
        """The two logits."""
        return self.output(self.dropout(self.pooler(pooled).tanh()))


class MlpHead(Head):
    """Arcturus's head: the mean of the states, a hidden layer with dropout, a linear layer."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.hidden = nn.Linear(width, HIDDEN)
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(HIDDEN, 2)

    def forward(self, pooled: Tensor) -> Tensor:
        """The two logits."""
        return self.output(self.dropout(self.hidden(pooled).relu()))


class MultiDropoutHead(Head):
    """EnsembleNet's head: three linear layers behind their own dropouts, beside a hidden layer.

    Inference is the mean of five passes with dropout on. Their masks are fixed, so that a score
    depends neither on chance nor on its batch.
    """

    pooling = "first"
    BRANCHES, PASSES = 3, 5
    masks: Tensor

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.pooler = nn.Linear(width, width)
        self.norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(dropout)
        self.branches = nn.ModuleList(nn.Linear(width, 2) for _ in range(self.BRANCHES))
        self.parallel = nn.Sequential(nn.Linear(width, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 2))
        self.register_buffer("masks", self.dropout(torch.ones(self.PASSES, self.BRANCHES, width)))

    def forward(self, pooled: Tensor) -> Tensor:
        """The two logits."""
        pooled = self.norm(self.pooler(pooled).tanh())
        # The branches are linear, so the mean of the passes is one pass with the mean mask.
        branches = [
            branch(self.dropout(pooled) if self.training else pooled * kept)
            for branch, kept in zip(self.branches, self.masks.mean(0), strict=True)
        ]
        return (torch.stack(branches).mean(0) + self.parallel(pooled)) / 2


HEADS: dict[str, type[Head]] = {
    "linear": LinearHead,
    "plain": PlainHead,
    "mlp": MlpHead,
    "multi_dropout": MultiDropoutHead,
}
