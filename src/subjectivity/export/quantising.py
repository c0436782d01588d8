"""int8 that survives an encoder's outliers.

A few of XLM-R's channels are far larger than the others, and would take all 256 levels. So each is
centred, and part of its range is moved into the weights (SmoothQuant; Xiao et al., 2023). The
scales are fixed here, so that they do not depend on a sentence's batch.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import torch
from torch import Tensor, nn

SAMPLE = 6000  # tokens from which a layer's ranges are taken
LEVELS = 63  # of a weight, each side of zero; more would overflow on processors without VNNI
MIN_WIDTH = 16  # narrower layers, such as a head's last, are left alone


class Int8Linear(nn.Module):
    """A linear layer with the rounding of int8, which OpenVINO turns into int8 arithmetic."""

    def __init__(self, layer: nn.Linear, inputs: Tensor) -> None:
        super().__init__()
        weight, bias = layer.weight.detach(), layer.bias
        # After an activation function, most values are near zero and the few others matter.
        sparse = layer.in_features > layer.out_features
        self.centre = inputs.mean(0) * (not sparse)
        spread = inputs.std(0) if sparse else (inputs - self.centre).abs().amax(0)
        self.shrink = (weight.abs().amax(0).clamp(min=1e-6) / spread.clamp(min=1e-2)).sqrt()
        smooth = (inputs - self.centre) * self.shrink
        low, high = min(smooth.min().item(), 0), max(smooth.max().item(), 1e-6)
        self.step = (high - low) / 255
        self.zero = round(-low / self.step)
        self.weight = weight / self.shrink
        self.weight_steps = self.weight.abs().amax(1).clamp(min=1e-9) / LEVELS
        if not sparse:
            self.weight = _rounded(self.weight, self.weight_steps, smooth)
        self.weight_zeros = torch.zeros(layer.out_features, dtype=torch.int32)
        self.bias = weight @ self.centre + (0 if bias is None else bias.detach())

    def forward(self, inputs: Tensor) -> Tensor:
        """Nearly the usual result."""
        smooth = (inputs - self.centre) * self.shrink
        rounded = torch.fake_quantize_per_tensor_affine(smooth, self.step, self.zero, 0, 255)
        weight = torch.fake_quantize_per_channel_affine(
            self.weight, self.weight_steps, self.weight_zeros, 0, -LEVELS, LEVELS
        )
        return nn.functional.linear(rounded, weight, self.bias)


def _rounded(weight: Tensor, steps: Tensor, inputs: Tensor) -> Tensor:
    """Round column by column, and let the rest make up each error (GPTQ; Frantar et al., 2023)."""
    moments = inputs.T @ inputs
    moments += (0.01 * moments.diag().mean() + 1e-6) * torch.eye(len(moments))
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(moments))
    spill, columns = torch.linalg.cholesky(inverse, upper=True), weight.T.contiguous()
    for n, column in enumerate(columns):
        rounded = (column / steps).round().clamp(-LEVELS, LEVELS) * steps
        columns[n + 1 :].addr_(spill[n, n + 1 :], (rounded - column) / spill[n, n])
        columns[n] = rounded
    return columns.T.contiguous()


def observe(network: nn.Module, run: Callable[[], object]) -> dict[str, Tensor]:
    """What each linear layer is given, token by token, while `run` scores unpadded sentences."""
    seen: dict[str, list[Tensor]] = {}

    def note(name: str, _: nn.Module, arguments: tuple[Tensor]) -> None:
        if arguments[0].ndim == 3:
            seen.setdefault(name, []).append(arguments[0].flatten(0, 1))

    with ExitStack() as hooks:
        for name, layer in network.named_modules():
            if isinstance(layer, nn.Linear) and min(layer.weight.shape) >= MIN_WIDTH:
                hooks.enter_context(layer.register_forward_pre_hook(partial(note, name)))
        run()
    return {name: torch.cat(seen.pop(name)) for name in list(seen)}


def int8_layers(network: nn.Module, run: Callable[[], object]) -> dict[str, Int8Linear]:
    """An int8 stand-in for each linear layer that works on tokens."""
    modules = dict(network.named_modules())
    return {name: Int8Linear(modules[name], x) for name, x in observe(network, run).items()}


@contextmanager
def replaced(network: nn.Module, parts: "dict[str, nn.Module]") -> Iterator[None]:
    """Let a network run with other modules in some places."""
    originals = {name: network.get_submodule(name) for name in parts}
    for name, part in parts.items():
        network.set_submodule(name, part)
    try:
        yield
    finally:
        for name, original in originals.items():
            network.set_submodule(name, original)
