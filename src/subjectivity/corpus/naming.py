"""What a table's path says of its split and its language."""

import re
from functools import cache
from pathlib import Path

from subjectivity.errors import UserError

SPLITS = ("train", "dev", "dev_test", "test")
UNSPLIT = "unsplit"  # rows that are yet to be dealt out
UNLABELLED = "unlabelled"  # text for a teacher to label
ROLES = (*SPLITS, UNSPLIT, UNLABELLED)
SOURCE = "source"  # the `corpus` of a row that is not from an extra one
UNKNOWN_LANGUAGE = "und"

_SPLIT_WORDS = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["dev", "val", "valid", "validation", "development"], "dev"),
    **dict.fromkeys(["test", "testing"], "test"),
    "devtest": "dev_test",
}
# "my_train.csv" is not Burmese. These count only as a folder's whole name, or at a name's end.
_ALSO_WORDS = {"my", "an", "as", "to", "or", "is", "be", "so", "ml", "run", "her", "mar", "sun"}


def split_of(path: Path) -> str | None:
    """The split that the file's name gives, or else the nearest folder's."""
    for words in _words(path):
        splits = {_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS}
        if len(splits) > 1:
            raise UserError(f"{path} names both {' and '.join(sorted(splits))}. Name one split.")
        if splits:
            return splits.pop()
    return UNLABELLED if "unlabel" in str(path).lower() else None


def language_of(path: Path, sure: bool = False) -> str:
    """The language that the file's name gives, or else the nearest folder's.

    A lone file's name can be anything, so to be `sure`, it needs a language's whole name or a
    final two-letter code.
    """
    for words in _words(path):
        candidates = [words[-1], *(word for word in words if word not in _ALSO_WORDS)]
        if sure:
            final = len(words[-1]) == 2 and words[-1] != "id"
            candidates = [*words[-1:] * final, *(word for word in words if len(word) > 3)]
        for word in candidates:
            if word in _codes():
                return _codes()[word]
    return UNKNOWN_LANGUAGE


def language_code(name: str) -> str:
    """`en` for `en`, `en-GB`, `eng` or `English`. Any other name comes back in lower case."""
    name = re.split("[-_]", name.lower())[0]
    return _codes().get(name, name)


def _words(path: Path) -> list[list[str]]:
    names = [path.stem, *reversed(path.parent.parts)]
    return [re.findall("[a-z]+", re.sub("dev.?test", "devtest", n.lower())) or [""] for n in names]


@cache
def _codes() -> dict[str, str]:
    import pycountry

    codes = {"gr": "el", "greek": "el"}  # as CheckThat! calls it
    for language in pycountry.languages:
        if code := getattr(language, "alpha_2", None):
            name = language.name.partition(" (")[0].lower()
            codes |= dict.fromkeys([code, language.alpha_3, name], code)
    return codes
