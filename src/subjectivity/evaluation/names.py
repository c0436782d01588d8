"""Languages, splits and slices as a reader would name them."""

from collections.abc import Iterable
from functools import cache

import pycountry

from subjectivity.corpus.naming import UNKNOWN_LANGUAGE

# The standard's own names for these would puzzle a reader.
_NAMES = {"el": "Greek", UNKNOWN_LANGUAGE: "Unknown language", "mean": "Mean"}


@cache
def language_name(code: str) -> str:
    """The English name of a language, or its code if it has none."""
    if code in _NAMES:
        return _NAMES[code]
    found = pycountry.languages.get(alpha_2=code) or pycountry.languages.get(alpha_3=code)
    return str(found.name).partition(" (")[0] if found else code


def language_names(codes: Iterable[str]) -> str:
    """Such as `English, German and Italian`."""
    return listed(sorted(map(language_name, codes)))


def listed(words: Iterable[str]) -> str:
    """Words with commas between them, and `and` before the last."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def split_name(split: str) -> str:
    """Such as `dev-test`."""
    return split.replace("_", "-")


def slice_name(kind: str, name: str) -> str:
    """A slice's name, which needs no kind beside it."""
    return {"language": language_name(name), "words": f"{name} words"}.get(kind, name)
