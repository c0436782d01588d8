"""Large cached values with a checksum and a size limit. Losing one changes time, never results."""

import logging
import mmap
import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from diskcache import Cache, Timeout

from subjectivity.cache.folders import cache_folder
from subjectivity.errors import UserError

logger = logging.getLogger(__name__)

GIGABYTES = "SUBJECTIVITY_CACHE_GB"


def size_limit() -> int:
    """The bytes that each kind of blob may take. Those that were used longest ago go first."""
    try:
        return int(float(os.environ.get(GIGABYTES) or 20) * 1e9)
    except (ValueError, OverflowError):
        raise UserError(f"{GIGABYTES} should be a number of gigabytes.") from None


class Blobs:
    """One folder of the cache. Any number of processes can share it."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def get(self, key: str) -> mmap.mmap | None:
        """A value, mapped so that it need not fit in memory. A damaged one is missing."""
        with self._open() as cache:
            file, checksum = (None, None) if cache is None else cache.get(key, read=True, tag=True)
            if file is not None:
                with file:
                    if file.peek(1):
                        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
                        return content if zlib.crc32(content) == checksum else None
        return None

    def put(self, key: str, content: bytes) -> None:
        """Store a value, if there is room."""
        room = min(size_limit(), shutil.disk_usage(cache_folder(self.kind)).free / 2)
        with self._open() as cache:
            if cache is not None and len(content) < room:
                cache.set(key, content, tag=zlib.crc32(content), retry=True)
                # Each write evicts one entry. The store's own `cull` takes ten, new ones included.
                while len(cache) > 2 and cache.volume() > size_limit():
                    cache.set("", 0, retry=True)

    def drop(self, key: str) -> None:
        """Remove a value."""
        with self._open() as cache:
            if cache is not None:
                cache.delete(key, retry=True)

    @contextmanager
    def _open(self) -> Iterator[Cache | None]:
        """The store, or None if it cannot be opened. Work goes on without it."""
        folder, cache = cache_folder(self.kind), None
        limits = {"size_limit": size_limit(), "cull_limit": 1, "disk_min_file_size": 0}
        try:
            cache = Cache(folder, eviction_policy="least-recently-used", **limits)
        except (OSError, sqlite3.Error) as error:
            self._give_up(error)
        try:
            yield cache
        except (OSError, sqlite3.Error, Timeout) as error:
            self._give_up(error)
        finally:
            if cache is not None:
                cache.close()

    def _give_up(self, error: Exception) -> None:
        logger.warning(f"Going on without the {self.kind} cache: {error}")
        if type(error) is sqlite3.DatabaseError:  # a damaged index, and not a busy or full one
            shutil.rmtree(cache_folder(self.kind), ignore_errors=True)
