"""When two sentences count as the same."""

import unicodedata

import regex

_IGNORED = regex.compile(r"[^\p{L}\p{N}\p{M}]+|[\u0307\u0640\u064b-\u065f]")


def fingerprint(sentence: str) -> str:
    """A sentence without its case, spacing, punctuation and Arabic vowel marks."""
    folded = unicodedata.normalize("NFKC", sentence).casefold().replace("ı", "i")
    return _IGNORED.sub("", folded) or folded
