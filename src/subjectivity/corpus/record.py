"""The record of splits: a file in git that says, without text, where each sentence has gone."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

import pandas as pd

from subjectivity.cache.digests import content_key
from subjectivity.corpus.naming import SPLITS
from subjectivity.errors import UserError
from subjectivity.files.outputs import write_text
from subjectivity.text.fingerprint import fingerprint

FORMAT = 1
NO_ARTICLE = "-"
FIELDS = ["settings", "sentence", "article", "split"]

_HEADER = f"""\
# Record of splits, format {FORMAT}. The pipeline adds to this file. Commit it, and do not edit it.
# Each line has the seed and shares, digests of a sentence and of its article, and the split.
"""
_FORMAT = re.compile(r"# Record of splits, format (\d+)\.")
_ENTRY = re.compile(rf"(\S+) ([0-9a-f]{{16}}) ([0-9a-f]{{16}}|{NO_ARTICLE}) ({'|'.join(SPLITS)})")


class SplitRecord:
    """Entries are only ever added, so a row that leaves the corpus finds its split on return.

    Each line stands alone, so the lines of two branches can simply be joined.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.grown = False
        self._selected: str | None = None

    def select(self, seed: int, shares: Mapping[str, float]) -> pd.DataFrame:
        """The `sentence`, `article` and `split` of all that was split with these settings."""
        self._selected = "/".join([str(seed), *(str(float(share)) for share in shares.values())])
        table = pd.DataFrame([(*k, s) for k, s in self._splits.items()], None, FIELDS, "str")
        return table[table.pop("settings") == self._selected]

    def add(self, entries: pd.DataFrame) -> None:
        """Take in the new entries, if any settings are selected. Only `save` changes the file."""
        for sentence, article, split in entries[FIELDS[1:]].to_numpy():
            if self._selected and (self._selected, sentence, article) not in self._splits:
                self._splits[self._selected, sentence, article] = split
                self.grown = True

    def save(self) -> None:
        """Write the file, if it is missing or lacks an entry."""
        if self.grown or not self.path.exists():
            lines = sorted(f"{' '.join(key)} {split}\n" for key, split in self._splits.items())
            write_text(_HEADER + "".join(lines), self.path)

    @cached_property
    def _splits(self) -> dict[tuple[str, ...], str]:
        if not self.path.exists():
            return {}
        lines = self.path.read_text("utf-8-sig", "replace").splitlines()
        if any(line.startswith("<<<<<<<") for line in lines):
            raise UserError(
                f"{self.path} has a git merge conflict. Keep the lines of both sides, and delete "
                "the markers."
            )
        stated = _FORMAT.match(lines[0]) if lines else None
        if stated and int(stated[1]) > FORMAT:
            raise UserError(f"{self.path} is from a later release. Upgrade to read it.")
        if not stated:
            raise self._damaged(1)
        splits: dict[tuple[str, ...], str] = {}
        for number, line in enumerate(lines, 1):
            if not line or line.startswith("#"):
                continue
            if not (entry := _ENTRY.fullmatch(line)):
                raise self._damaged(number)
            if splits.setdefault(entry.group(1, 2, 3), entry[4]) != entry[4]:
                raise UserError(
                    f"{self.path}: line {number} gives a sentence a second split, as can happen "
                    "in a merge. Delete this line, or the other one with the same digests."
                )
        return splits

    def _damaged(self, line: int) -> UserError:
        return UserError(
            f"{self.path}: line {line} is damaged. `git restore {self.path}` brings back the last "
            "commit's record. Without the file, all sentences are split afresh."
        )


def digests_of(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows' `sentence` and `article` as the record has them."""
    articles = rows["article"].map(_digest).mask(rows["article"] == "", NO_ARTICLE)
    sentences = rows["sentence"].map(fingerprint).map(_digest)
    return pd.DataFrame({"sentence": sentences, "article": articles})


def _digest(text: str) -> str:
    return content_key(text)[:16]
