"""The cache of generator responses: one JSON file each, which nothing ever evicts."""

import json
import os
import re
from collections.abc import Iterable
from tempfile import NamedTemporaryFile

from filelock import FileLock

from subjectivity.cache.folders import cache_folder
from subjectivity.llm.replies import Reply


class ResponseCache:
    """Replies by key. Processes can share it, and a kill loses nothing that has arrived."""

    def __init__(self) -> None:
        self._folder = cache_folder("responses")

    def get(self, key: str) -> Reply | None:
        """The stored reply, unless there is none or its file is damaged."""
        try:
            record = json.loads((self._folder / f"{key}.json").read_bytes())
            return Reply(record["text"], record["finish"])
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return None

    def put(self, key: str, reply: Reply) -> None:
        """Store a reply, whole or not at all."""
        with NamedTemporaryFile("w", dir=self._folder, suffix=".part", delete=False) as file:
            json.dump(reply._asdict(), file)
            file.flush()
            os.fsync(file.fileno())
        os.replace(file.name, self._folder / f"{key}.json")

    def lock(self, key: str) -> FileLock:
        """Held while a reply is fetched, so that two runs do not both pay for it."""
        return FileLock(cache_folder("locks") / key[:3])

    def absorb(self, records: Iterable[dict[str, str]]) -> None:
        """Take in the responses that an earlier run recorded."""
        for record in records:
            if re.fullmatch("[0-9a-f]{64}", record["key"]) and not self.get(record["key"]):
                self.put(record["key"], Reply(record["text"], record["finish"]))
