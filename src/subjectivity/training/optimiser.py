"""AdamW and its schedule."""

from collections import defaultdict

from torch import Tensor, nn
from torch.optim import AdamW
from torch.optim.lr_scheduler import LambdaLR
from transformers.optimization import get_scheduler

from subjectivity.models.low_rank import RATE_FACTOR, is_low_rank
from subjectivity.training.params import TrainParams


def new_optimiser(network: nn.Module, params: TrainParams, steps: int) -> tuple[AdamW, LambdaLR]:
    """AdamW over the trained weights, warmed up and then decayed over `steps`."""
    groups: dict[tuple[float, float], list[Tensor]] = defaultdict(list)
    for name, weight in network.named_parameters():
        if weight.requires_grad:
            rate = (name.startswith("head.") and params.head_rate) or params.rate
            rate *= RATE_FACTOR if is_low_rank(name) else 1
            if weight.ndim == 1:  # biases and layer norms
                groups[rate * params.bias_rate_factor, 0.0].append(weight)
            else:
                groups[rate, params.weight_decay].append(weight)
    optimiser = AdamW(
        [{"params": w, "lr": rate, "weight_decay": decay} for (rate, decay), w in groups.items()],
        fused=True,
    )
    kind = {"linear": "linear", "constant": "constant_with_warmup"}[params.schedule]
    return optimiser, get_scheduler(kind, optimiser, round(params.warmup * steps), steps)
