"""Focal loss (Lin et al., 2017). With gamma 0 it is cross-entropy."""

import torch
from torch import Tensor


def focal_loss(logits: Tensor, targets: Tensor, gamma: float) -> Tensor:
    """`-(1 - p)^gamma * log(p)` for each row, where p is the probability of its label.

    A target is 1 for SUBJ and 0 for OBJ. One between them, from a teacher, mixes the two losses.
    """
    surprise = -logits.float().log_softmax(1)
    # Below gamma 1, the power has no finite slope at 0.
    doubt = (-(-surprise).expm1()).clamp(min=1e-12)
    return (torch.stack([1 - targets, targets], 1) * doubt**gamma * surprise).sum(1)
