"""Focal loss (Lin et al., 2017). With gamma 0 it is cross-entropy."""

from torch import Tensor
from torch.nn.functional import cross_entropy


def focal_loss(logits: Tensor, labels: Tensor, gamma: float) -> Tensor:
    """`-(1 - p)^gamma * log(p)` for each row, where p is the probability of its label."""
    surprise = cross_entropy(logits.float(), labels, reduction="none")
    # Below gamma 1, the power has no finite slope at 0.
    doubt = (-(-surprise).expm1()).clamp(min=1e-12)
    return doubt**gamma * surprise
