"""The `preprocess.normalise` params, which a saved model also carries."""

from typing import Literal

from subjectivity.schema import Section

MAX_CHARACTERS = 20_000  # of one sentence


class Normalisation(Section):
    """One switch for each step of `normalise`."""

    repair_encoding: bool
    direction_marks: bool
    arabic_diacritics: bool
    cyrillic_variants: bool
    greek_variants: bool
    punctuation: bool
    lowercase_latin: bool
    turkish_i: bool
    urls: bool
    hashtags: bool
    mentions: bool
    repeated_punctuation: bool
    emoji: Literal["keep", "name", "remove"]
