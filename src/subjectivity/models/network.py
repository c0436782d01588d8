"""What the transformer and the small networks share, and the training loop relies on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from subjectivity.errors import UserError
from subjectivity.models.batching import Example, map_batches
from subjectivity.scores import Floats

WEIGHTS = "weights.safetensors"


class Network(nn.Module, ABC):
    """A classifier that maps a `Batch` to two logits."""

    pad_id: int

    @property
    def device(self) -> torch.device:
        """Where the weights are."""
        return next(self.parameters()).device

    @abstractmethod
    def examples(self, texts: Sequence[str], cache: str | None = None) -> list[Example]:
        """Tokenise texts and, given a `cache` precision, add what frozen layers make of them."""

    @abstractmethod
    def truncated(self, texts: Sequence[str]) -> list[bool]:
        """Which texts are longer than the window."""

    def adapt(self, examples: Sequence[Example]) -> None:
        """Take what is needed from the training examples before the first step."""

    def logits(self, examples: Sequence[Example]) -> Tensor:
        """The two logits of each example, in evaluation mode."""
        self.eval()
        return torch.stack(map_batches(self, examples, self.pad_id, self.device, "Scoring")).float()

    def log_odds(self, texts: Sequence[str], cache: bool = False) -> Floats:
        """The log-odds of SUBJ, in full precision, so that a batch does not sway a label."""
        return log_odds(self.logits(self.examples(texts, "fp32" if cache else None)))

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
        save_file(self.trained_state(), folder / WEIGHTS)


def log_odds(logits: Tensor) -> Floats:
    """The log-odds of SUBJ, from the logits of OBJ and SUBJ."""
    return (logits[:, 1] - logits[:, 0]).double().numpy()
