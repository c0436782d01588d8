"""Faster CPU kernels than PyTorch picks by itself."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode


class FastLinear(nn.Linear):
    """A linear layer that does not prepare the same weights again for every batch.

    Inference goes through oneDNN, also in float32: PyTorch's default, MKL, leaves AVX-512 unused
    on AMD processors, and runs at half the speed.
    """

    _copy: tuple[object, Tensor, Tensor | None] | None = None

    def forward(self, input: Tensor) -> Tensor:
        """The usual result."""
        mixed, learning = torch.is_autocast_enabled("cpu"), torch.is_grad_enabled()
        if not input.is_cpu or (learning and (self.weight.requires_grad or not mixed)):
            self._copy = None  # a fused optimiser changes weights without saying so
            return super().forward(input)
        if learning:
            return nn.functional.linear(input, *self._in_bf16(packed=False))
        weight, bias = self._in_bf16(packed=True) if mixed else (self.weight, self.bias)
        fused = torch.ops.mkldnn._linear_pointwise
        return fused(input.to(weight.dtype), weight, bias, "none", [], "")

    def _in_bf16(self, packed: bool) -> tuple[Tensor, Tensor | None]:
        key = (packed, self.weight._version)
        if self._copy is None or self._copy[0] != key:
            weight = self.weight.detach().bfloat16()
            if packed:
                weight = torch.ops.mkldnn._reorder_linear_weight(weight, 1024)
            self._copy = key, weight, None if self.bias is None else self.bias.detach().bfloat16()
        return self._copy[1:]


def use_fast_kernels(model: nn.Module) -> None:
    """Switch a model's linear layers over, where that gains something."""
    if torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512":
        for module in model.modules():
            if type(module) is nn.Linear:
                module.__class__ = FastLinear


class FastDropout(TorchFunctionMode):
    """Within it, dropout on the CPU draws 16 bits for each value, four values at a time.

    PyTorch draws a whole number for each, which takes a tenth of a training step.
    """

    def __torch_function__(
        self, function: Callable[..., Any], types: object, args: Any = (), kwargs: Any = None
    ) -> Any:
        if function is nn.functional.dropout and args[0].is_cpu:
            return _dropout(*args, **kwargs or {})
        return function(*args, **kwargs or {})


def _dropout(values: Tensor, p: float, training: bool, inplace: bool) -> Tensor:
    if not (training and p):
        return values
    bits = torch.empty(-(-values.numel() // 4), dtype=torch.int64).random_(-(2**63), None)
    draws = bits.view(torch.int16)[: values.numel()].view(values.shape)
    kept = draws.ge_(round(p * 2**16) - 2**15).to(values.dtype)
    return values * kept * (1 / (1 - p))
