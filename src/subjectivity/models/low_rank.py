"""Low-rank training (LoRA; Hu et al., 2021): a layer's change is the product of two thin matrices.

They take a fiftieth of the space of the layer, and spare a third of training's arithmetic.
"""

import torch
from torch import Tensor, nn

from subjectivity.errors import UserError

RATE_FACTOR = 20  # they need this many times the rate of full weights, to change a layer as fast
_DOWN, _UP = ".lora_A.default.weight", ".lora_B.default.weight"  # as peft names them


def is_low_rank(name: str) -> bool:
    """Whether a weight's name is that of a low-rank one."""
    return name.endswith((_DOWN, _UP))


def add_low_rank(backbone: nn.Module, rank: int) -> None:
    """Freeze the backbone, and give low-rank weights to the linear layers that are trained."""
    from peft import LoraConfig, inject_adapter_in_model

    names = [
        name
        for name, layer in backbone.named_modules()
        if isinstance(layer, nn.Linear) and layer.weight.requires_grad and "pooler" not in name
    ]
    if names:
        inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank, target_modules=names), backbone)


@torch.no_grad()
def merge_low_rank(network: nn.Module, state: dict[str, Tensor]) -> dict[str, Tensor]:
    """Add a state's low-rank weights to a network that has none. Returns the rest of the state."""
    weights, rest = dict(network.named_parameters()), dict(state)
    for layer in [name.removesuffix(_DOWN) for name in state if name.endswith(_DOWN)]:
        try:
            weights[f"{layer}.weight"].addmm_(rest.pop(layer + _UP), rest.pop(layer + _DOWN))
        except (KeyError, RuntimeError) as error:
            raise UserError("The model's weights do not fit its settings.") from error
    return rest
