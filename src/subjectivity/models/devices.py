"""Where tensors live, and in what precision."""

import ctypes
import os
import platform

import torch

MIN_BF16_WIDTH = 256  # narrower layers gain nothing
_DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}


def best_device() -> torch.device:
    """A GPU if there is one, set to repeat its results. Otherwise the CPU."""
    if not torch.cuda.is_available():
        return torch.device("cpu")
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    torch.use_deterministic_algorithms(True, warn_only=True)
    return torch.device("cuda")


def keep_freed_memory() -> None:
    """Stop glibc from returning each step's tensors to the system, only to fault them in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        ctypes.CDLL(None).mallopt(trim_threshold, 2**30)
        ctypes.CDLL(None).mallopt(mmap_threshold, 2**25)


def device_name(device: torch.device) -> str:
    """Everything about a device that can change the last bits of a result."""
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    cpu = torch.cpu.get_capabilities().get("cpu_name", "CPU")
    return f"{cpu} ({torch.backends.cpu.get_cpu_capability()}), {torch.get_num_threads()} threads"


def compute_dtype(precision: str, device: torch.device) -> torch.dtype:
    """The dtype of matrix products. A CPU has no fast fp16, and treats it as `auto`."""
    if device.type == "cuda":
        native_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return _DTYPES.get(precision, torch.bfloat16 if native_bf16 else torch.float16)
    if precision in ("fp32", "bf16"):
        return _DTYPES[precision]
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def inference_precision(width: int, device: torch.device) -> str:
    """The precision in which an encoder of this width predicts.

    It is bf16 where that is much faster, and known to give a sentence one score in any batch.
    """
    return "auto" if device.type == "cpu" and width >= MIN_BF16_WIDTH else "fp32"


def autocast(device: torch.device, dtype: torch.dtype) -> torch.autocast:
    """Mixed precision, unless `dtype` is float32."""
    mixed = dtype != torch.float32
    return torch.autocast(device.type, dtype if mixed else None, mixed, cache_enabled=False)
