"""When two sentences need only one label."""

import regex

from subjectivity.text.fingerprint import fingerprint

# A single mark between letters is an apostrophe, and a final semicolon is Greek's question mark.
_PARTS = regex.compile(
    r"(?P<apostrophe>(?<=\p{L})['\u2019](?=\p{L}))"
    r"|(?P<quotation>\p{Quotation_Mark}+)"
    r"|(?P<question>[?¿\u061f\uff1f\u037e\u203d]+|;\s*$)"
    r"|(?P<word>[\p{L}\p{N}\p{M}]+)"
)
_MARKS = {"apostrophe": "", "quotation": '"', "question": "?"}
_MARK = regex.compile('(["?])')


def wording(sentence: str) -> str:
    """A sentence's fingerprint with its quotation and question marks, which can change a label."""
    pieces = (_MARKS.get(str(part.lastgroup), part[0]) for part in _PARTS.finditer(sentence))
    return "".join(map(fingerprint, _MARK.split("".join(pieces)))) or sentence
