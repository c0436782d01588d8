"""What the detector takes as text, and its limits."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

import regex

from subjectivity.documents.document import MAX_ARTICLE
from subjectivity.errors import TooLargeError, UserError
from subjectivity.text.borders import Piece, split_article
from subjectivity.text.params import MAX_CHARACTERS

_VISIBLE = regex.compile(r"[^\s\p{Cf}]")


def is_missing(value: object) -> bool:
    """Whether a value is blank text, or one of the ways in which tables say that they have none."""
    if isinstance(value, str):
        return not _VISIBLE.search(value)
    if isinstance(value, Real):
        return value != value
    return value is None or type(value).__name__ in ("NAType", "NaTType")  # without loading pandas


def as_sentences(given: Any) -> list[Any]:
    """The items of a list or a column. One sentence is a list of one."""
    if isinstance(given, str) or is_missing(given):
        return [given]
    kind = type(given).__name__
    if isinstance(given, Mapping) or any(hasattr(type(given), a) for a in ("columns", "features")):
        raise UserError(f'Give one column of the {kind}, such as table["text"].')
    if isinstance(given, bytes | bytearray | memoryview) or not isinstance(given, Iterable):
        raise UserError(f"Give text, or a list or column of texts, and not {kind}.")
    return given.to_pylist() if hasattr(given, "to_pylist") else list(given)


def check_sentences(sentences: Sequence[object]) -> None:
    """Refuse what is neither text nor missing, or is too long to be a sentence."""
    for number, sentence in enumerate(sentences, 1):
        check_text(sentence, f"Sentence {number}")


def split_checked(text: str, language: str | None = None) -> list[Piece]:
    """An article's sentences, all of which are within the limit."""
    check_text(text, "The article", MAX_ARTICLE)
    pieces = [] if is_missing(text) else split_article(text, language)
    check_sentences([piece.scored for piece in pieces])
    return pieces


def check_text(text: object, name: str, limit: int = MAX_CHARACTERS) -> None:
    """The same for one text, which errors call `name`."""
    if not isinstance(text, str):
        if is_missing(text):
            return
        raise UserError(f"{name} is of type {type(text).__name__}, and not text.")
    if len(text) > limit:
        raise TooLargeError(f"{name} is over {limit:,} characters long.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise UserError(f"{name} holds a broken character (a lone surrogate).") from None
