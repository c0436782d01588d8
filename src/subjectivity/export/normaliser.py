"""Our text normalisation, as far as a tokenizer.json can hold it."""

from tokenizers import Regex, normalizers

from subjectivity.text.params import Normalisation

# Patterns in Oniguruma's syntax, with what replaces them. The steps are in `normalise`'s order.
_REPLACEMENTS = {
    "repair_encoding": {"[\\x00-\\x08\\x0b\\x0e-\\x1f\\x7f\u206a-\u206f\ufeff\ufff9-\ufffc]": ""},
    "direction_marks": {"[\\p{Bidi_Control}\ufeff]": ""},
    "arabic_diacritics": {"[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc]": ""},
    "urls": {r"""(?i)\b(?:https?://|www\.)[^\s"“”„«»<>]*[^\s\p{P}<>]/?""": " "},
    "hashtags": {r"(?<![\w#])#\w+": " "},
    "mentions": {r"(?<![\w@])@\w+": " "},
    "cyrillic_variants": {r"(?<=\p{Cyrillic})[’ʼ`](?=\p{Cyrillic})": "'"},
    "greek_variants": {
        **dict(zip("µϐϑϕϰϱϵ", "μβθφκρε", strict=True)),
        r"(?<=\p{Greek}{2})σ(?![\p{L}'’.])": "ς",
    },
    "punctuation": {"[“”„‟«»]": '"', "[‘’‚‛‹›]": "'", "[‐‑‒–—―−]": "-", "…": "..."},
    "repeated_punctuation": {r"([!?.,;:؟،…-])(?=\1)": ""},
}
_BEYOND_A_TOKENIZER = {
    "repair_encoding": "repair mojibake and HTML entities",
    "arabic_diacritics": "respell Arabic presentation forms",
    "cyrillic_variants": "respell Latin letters in Cyrillic words",
    "greek_variants": "respell Latin letters in Greek words",
    "lowercase_latin": "lower-case Latin letters",
    "emoji": "name or remove emoji",
}


def normaliser(steps: Normalisation, then: normalizers.Normalizer | None) -> normalizers.Normalizer:
    """The steps that are on, and `then` a tokenizer's own normaliser."""
    replacements = [
        normalizers.Replace(Regex(pattern), text)
        for step, patterns in _REPLACEMENTS.items()
        if getattr(steps, step)
        for pattern, text in patterns.items()
    ]
    composed = [normalizers.NFC()] * steps.repair_encoding
    spaces = [normalizers.Replace(Regex(r"\s+"), " "), normalizers.Strip()]
    return normalizers.Sequence(
        [*composed, *replacements, *spaces, *([] if then is None else [then])]
    )


def left_out(steps: Normalisation) -> list[str]:
    """What the steps do and `normaliser` does not."""
    chosen = {step for step, value in steps if value not in (False, "keep")}
    return [deed for step, deed in _BEYOND_A_TOKENIZER.items() if step in chosen]
