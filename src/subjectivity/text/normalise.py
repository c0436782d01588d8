"""Text normalisation. Each step acts on its own script, and none drops a quotation mark."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import emoji
import ftfy
import regex
from ftfy.badness import is_bad

from subjectivity.text.params import Normalisation

if TYPE_CHECKING:
    import pandas as pd

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_GREEK = regex.compile(r"[\p{Greek}µ]")
# Entities, controls, line breaks, surrogates and Latin ligatures.
_REPAIRABLE = regex.compile(
    r"[&\p{C}\p{Zl}\p{Zp}\u0132-\u0133\u0149\u01c4-\u01f3\ufb00-\ufb06\ufffc]"
)
_LATIN = regex.compile(r"\p{Latin}+")
_TURKISH_LETTER = regex.compile("[ğĞıİ]")
_DIRECTION_MARKS = regex.compile(r"[\p{Bidi_Control}\ufeff]")
_ARABIC_PRESENTATION_FORMS = regex.compile("[\ufb50-\ufdef\ufe70-\ufefc]+")
_ARABIC_DIACRITICS = regex.compile("[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc]")
_CYRILLIC_APOSTROPHE = regex.compile(r"(?<=\p{Cyrillic})[’ʼ`](?=\p{Cyrillic})")
_FINAL_SIGMA = regex.compile(r"(?<=\p{Greek}{2})σ(?![\p{L}'’.])")
_URL = regex.compile(r"""(?i)\b(?:https?://|www\.)[^\s"“”„«»<>]*[^\s\p{P}<>]/?""")
_HASHTAG = regex.compile(r"(?<![\w#])#\w+")
_MENTION = regex.compile(r"(?<![\w@])@\w+")
_REPEATED_PUNCTUATION = regex.compile(r"([!?.,;:؟،…-])\1+")

_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‘’‚‛‹›", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"…": "..."}
)
_TO_CYRILLIC = str.maketrans("aceiïopxyABCEHIÏKMOPTX", "асеіїорхуАВСЕНІЇКМОРТХ")
_TO_GREEK = str.maketrans("oóABEHIKMNOPTXYZ", "οόΑΒΕΗΙΚΜΝΟΡΤΧΥΖ")
_GREEK_SYMBOL_FORMS = str.maketrans("µϐϑϕϰϱϵ", "μβθφκρε")
_TURKISH_CAPITALS = str.maketrans("İI", "iı")


def _lookalike_repair(script: str, table: dict[int, int]) -> Callable[[str], str]:
    """A step that respells Latin letters inside words of `script`, if all of them have a twin."""
    letter = regex.compile(rf"\p{{{script}}}")

    def repair(match: regex.Match[str]) -> str:
        word = match[0]
        if not (_LATIN.search(word) and letter.search(word)):
            return word
        respelt = word.translate(table)
        return word if _LATIN.search(respelt) else respelt

    return lambda text: (
        _WORD.sub(repair, text) if letter.search(text) and _LATIN.search(text) else text
    )


_cyrillic_lookalikes = _lookalike_repair("Cyrillic", _TO_CYRILLIC)
_greek_lookalikes = _lookalike_repair("Greek", _TO_GREEK)


def _repair_encoding(text: str) -> str:
    """Most text needs no repair, which is quicker to see than for ftfy to find out."""
    plain = not _REPAIRABLE.search(text) and unicodedata.is_normalized("NFC", text)
    if plain and (text.isascii() or not is_bad(text)):
        return text
    return ftfy.fix_text(text, uncurl_quotes=False, fix_character_width=False)


def _greek_variants(text: str) -> str:
    if not _GREEK.search(text):
        return text
    return _FINAL_SIGMA.sub("ς", _greek_lookalikes(text.translate(_GREEK_SYMBOL_FORMS)))


def _arabic_diacritics(text: str) -> str:
    text = _ARABIC_PRESENTATION_FORMS.sub(lambda m: unicodedata.normalize("NFKC", m[0]), text)
    return _ARABIC_DIACRITICS.sub("", text)


# In the order in which they run. Each key is a switch of `Normalisation`.
_STEPS: dict[str, Callable[[str], str]] = {
    "repair_encoding": _repair_encoding,
    "direction_marks": partial(_DIRECTION_MARKS.sub, ""),
    "arabic_diacritics": _arabic_diacritics,
    "urls": partial(_URL.sub, " "),
    "hashtags": partial(_HASHTAG.sub, " "),
    "mentions": partial(_MENTION.sub, " "),
    "cyrillic_variants": lambda text: _CYRILLIC_APOSTROPHE.sub("'", _cyrillic_lookalikes(text)),
    "greek_variants": _greek_variants,
    "punctuation": lambda text: text.translate(_PLAIN_PUNCTUATION),
    "repeated_punctuation": partial(_REPEATED_PUNCTUATION.sub, r"\1"),
}


def normalise(text: str, steps: Normalisation, language: str | None = None) -> str:
    """Apply the steps that are on, and collapse white space.

    Only lower-casing needs the language. Without one, Turkish is known by its letters.
    """
    for name, step in _STEPS.items():
        if getattr(steps, name):
            text = step(text)
    if steps.emoji == "name":
        text = emoji.replace_emoji(text, lambda _, data: f" {data['en'].strip(':')} ")
    elif steps.emoji == "remove":
        text = emoji.replace_emoji(text, " ")
    if steps.lowercase_latin:
        turkish = language in ("tr", "az") if language else _TURKISH_LETTER.search(text)
        if steps.turkish_i and turkish:
            text = text.translate(_TURKISH_CAPITALS)
        text = _LATIN.sub(lambda match: match[0].replace("İ", "i").lower(), text)
    return " ".join(text.split())


def with_text(rows: "pd.DataFrame", steps: Normalisation) -> "pd.DataFrame":
    """Add the normalised `text` to a table of `sentence` and `language`."""
    pairs = zip(rows["sentence"], rows["language"], strict=True)
    texts = [normalise(sentence, steps, language) for sentence, language in pairs]
    return rows.assign(text=texts).astype({"text": "str"})
