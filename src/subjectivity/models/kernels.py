"""Faster CPU kernels than PyTorch picks by itself."""

import torch
from torch import Tensor, nn


class OneDnnLinear(nn.Linear):
    """A linear layer whose float32 inference goes through oneDNN.

    PyTorch's default, MKL, leaves AVX-512 unused on AMD processors, and runs at half the speed.
    """

    def forward(self, input: Tensor) -> Tensor:
        """The usual result."""
        if torch.is_grad_enabled() or torch.is_autocast_enabled("cpu") or not input.is_cpu:
            return super().forward(input)
        fused = torch.ops.mkldnn._linear_pointwise
        return fused(input, self.weight, self.bias, "none", [], "")


def use_fast_kernels(model: nn.Module) -> None:
    """Switch a model's linear layers over, where that gains something."""
    if torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512":
        for module in model.modules():
            if type(module) is nn.Linear:
                module.__class__ = OneDnnLinear
