"""What the transformer and the small networks share, and the training loop relies on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.files.outputs import write_bytes
from subjectivity.models.batching import Example, map_batches
from subjectivity.models.devices import autocast, best_device, compute_dtype
from subjectivity.models.params import ModelParams
from subjectivity.models.windows import Ids, Windows

WEIGHTS = "weights.safetensors"


class Network(nn.Module):
    """A classifier that maps a `Batch` to two logits."""

    pad_id: int
    windows: Windows
    precision = "fp32"  # in which it predicts
    packs = False  # whether it can read several sentences in one row

    @classmethod
    def load(cls, folder: Path, params: ModelParams) -> Self:
        """Open what `save` wrote, to predict with."""
        return cls.reopen(folder, params).to(best_device())

    @classmethod
    def reopen(cls, folder: Path, params: ModelParams) -> Self:
        """Open what `save` wrote, to go on training it."""
        raise NotImplementedError

    @property
    def device(self) -> torch.device:
        """Where the weights are."""
        return next(self.parameters()).device

    def examples(self, texts: Sequence[str], cache: str | None = None) -> list[Example]:
        """Each text's first window, for training."""
        return self.examples_of(self.windows.first(texts), cache)

    def examples_of(self, ids: list[Ids], cache: str | None) -> list[Example]:
        """Examples of token ids. Given a `cache` precision, with any frozen layers' states."""
        return [Example(torch.tensor(row)) for row in ids]

    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than one window."""
        return self.windows.overflow(texts)

    def adapt(self, examples: Sequence[Example]) -> None:
        """Take what is needed from the training examples before the first step."""

    def logits(self, examples: Sequence[Example]) -> Tensor:
        """The two logits of each example, in evaluation mode."""
        self.eval()
        return torch.stack(map_batches(self, examples, self.pad_id, self.device, "Scoring")).float()

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The log-odds of SUBJ."""

        def score(ids: list[Ids]) -> Floats:
            examples = self.examples_of(ids, self.precision if cache else None)
            with autocast(self.device, compute_dtype(self.precision, self.device)):
                return log_odds(self.logits(examples))

        return self.windows.mean(texts, score)

    def trained_state(self) -> dict[str, Tensor]:
        """A copy of everything but the frozen weights."""
        frozen = {name for name, weight in self.named_parameters() if not weight.requires_grad}
        state = self.state_dict()
        return {name: state[name].to("cpu", copy=True) for name in state if name not in frozen}

    def load_trained_state(self, state: dict[str, Tensor]) -> None:
        """Take back what `trained_state` gave."""
        missing, unexpected = self.load_state_dict(state, strict=False)
        trained = {name for name, weight in self.named_parameters() if weight.requires_grad}
        if unexpected or trained.intersection(missing):
            raise UserError("The model's weights do not fit its settings.")

    def save(self, folder: Path) -> None:
        """Write the trained tensors."""
        write_bytes(save(self.trained_state()), folder / WEIGHTS)


def read_weights(folder: Path) -> dict[str, Tensor]:
    """The tensors that `save` wrote."""
    try:
        return load_file(folder / WEIGHTS)
    except SafetensorError as error:
        raise UserError(f"{folder / WEIGHTS} is damaged: {error}") from error


def log_odds(logits: Tensor) -> Floats:
    """The log-odds of SUBJ, from the logits of OBJ and SUBJ."""
    return (logits[:, 1] - logits[:, 0]).double().numpy()
