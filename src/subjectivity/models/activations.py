"""The disk cache of frozen layers' activations. Deleting it changes time, never results."""

import mmap
import zlib
from collections.abc import Callable

import torch
from diskcache import Cache
from torch import Tensor

from subjectivity.cache import cache_folder

SIZE_LIMIT = 20 * 2**30  # bytes; the shards that were used longest ago go first


def cached_activations(key: str, dtype: torch.dtype, compute: Callable[[], Tensor]) -> Tensor:
    """The flat tensor stored under `key`. A missing or damaged one is computed and stored."""
    with Cache(
        cache_folder("activations"),
        size_limit=SIZE_LIMIT,
        eviction_policy="least-recently-used",
        disk_min_file_size=0,
    ) as cache:
        stored = _read(cache, key, dtype)
        if stored is not None:
            return stored
        computed = compute().to(dtype).flatten()
        content = computed.view(torch.uint8).numpy().tobytes()
        cache.set(key, content, tag=zlib.crc32(content))
        stored = _read(cache, key, dtype)
        return computed if stored is None else stored


def _read(cache: Cache, key: str, dtype: torch.dtype) -> Tensor | None:
    """Map the entry's file into memory, so that a large corpus need not fit there."""
    file, checksum = cache.get(key, read=True, tag=True)
    if file is None:
        return None
    with file:
        if not file.peek(1):
            return None
        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    return torch.frombuffer(content, dtype=dtype) if zlib.crc32(content) == checksum else None
