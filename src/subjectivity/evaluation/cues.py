"""Marks the sentences that hold a word or sign from the editable cue lists."""

from pathlib import Path

import pandas as pd
import regex

from subjectivity.errors import UserError
from subjectivity.schema import read_yaml

EVERY_LANGUAGE = "all"


class Cues:
    """The cue lists: for each cue and language, words and phrases, with `*` for any letters."""

    def __init__(self, path: Path) -> None:
        self._lists: dict[str, dict[str, list[str]]] = read_yaml(path)
        for cue, lists in self._lists.items():
            if not isinstance(lists, dict) or not all(map(_is_word_list, lists.values())):
                raise UserError(f"{path}: {cue} should hold a list of words for each language.")

    @classmethod
    def default(cls) -> "Cues":
        """The lists that a wheel carries, or else those of the repository that this code is in."""
        package = Path(__file__).parents[1]
        root = package / "template" if (package / "template").is_dir() else package.parents[1]
        return cls(root / "resources/cues.yaml")

    def mark(self, rows: pd.DataFrame) -> pd.DataFrame:
        """A column for each cue: whether a row has it, or missing if its language has no list."""
        marks = pd.DataFrame(index=rows.index, columns=list(self._lists), dtype="boolean")
        for language, sentences in rows["sentence"].map(_fold).groupby(rows["language"]):
            for cue, lists in self._lists.items():
                if entries := [*lists.get(EVERY_LANGUAGE, []), *lists.get(str(language), [])]:
                    search = regex.compile("|".join(map(_pattern, entries))).search
                    marks.loc[sentences.index, cue] = [bool(search(text)) for text in sentences]
        return marks


def _is_word_list(entries: object) -> bool:
    return isinstance(entries, list) and all(isinstance(e, str) and e.strip() for e in entries)


def _fold(text: str) -> str:
    folded = text.lower().replace("’", "'").replace("ş", "ș").replace("ţ", "ț")
    return regex.sub("[\u0307\u064b-\u065f]", "", folded)


def _pattern(entry: str) -> str:
    entry = _fold(entry)
    body = r"\w*".join(regex.escape(part) for part in entry.split("*"))
    start, end = (r"\b" if edge.isalnum() or edge == "*" else "" for edge in (entry[0], entry[-1]))
    return f"{start}{body}{end}"
