"""What a table's path says of its split and its language."""

import logging
import re
from functools import cache
from pathlib import Path

from subjectivity.errors import UserError

logger = logging.getLogger(__name__)

SPLITS = ("train", "dev", "dev_test", "test")
UNSPLIT = "unsplit"  # rows that `data.split` assigns
UNLABELLED = "unlabelled"  # text for a teacher to label
ROLES = (*SPLITS, UNSPLIT, UNLABELLED)
SOURCE = "source"  # the `corpus` of a row that is not from an extra one
UNKNOWN_LANGUAGE = "und"

# Two files that a project keeps beside its corpus.
RECORD = Path("splits.lock")  # the split that each sentence was given
ADDED = Path("data/added.csv")  # the labels that `labels import` has taken in

_SPLIT_WORDS = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["dev", "val", "valid", "validation", "development"], "dev"),
    **dict.fromkeys(["test", "testing"], "test"),
    "devtest": "dev_test",
}
# "my_train.csv" is not Burmese. These count only as a folder's whole name, or at a name's end.
_ALSO_WORDS = {"my", "an", "as", "to", "or", "is", "be", "so", "ml", "run", "her", "mar", "sun"}
# Nor is "train_no_dups.csv" Norwegian, or "batch_no_2.csv", but "no_train.csv" is.
_NOT_A_CODE = re.compile(
    rf"(?<![a-z])no[\W_]+(?!{'|'.join(_SPLIT_WORDS)}|(?:un)?label+ed|gold)(?=[a-z0-9])"
)


def split_of(path: Path) -> str | None:
    """The split that the file's name gives, or else the nearest folder's."""
    unlabelled = "unlabel" in str(path).lower()
    for words in _words(path):
        splits = {_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS}
        if len(splits) > 1:
            raise UserError(f"{path} names both {' and '.join(sorted(splits))}. Name one split.")
        if splits:
            return UNLABELLED if unlabelled and "train" in splits else splits.pop()
    return UNLABELLED if unlabelled else None


def language_of(path: Path, sure: bool = False) -> str:
    """The language that a file or folder is named after, or else one that a name mentions.

    The file goes before its folders. A lone file's name can be anything, so to be `sure`, it needs
    a language's whole name or a final two-letter code.
    """
    names = _words(path)
    single = [word for word, *more in names if not more and word not in _ALSO_WORDS]
    whole = [_codes()[word] for word in single if word in _codes()]
    if whole and not sure:
        if language_of(Path(path.name), sure=True) not in (whole[0], UNKNOWN_LANGUAGE):
            logger.warning(f"{path} names two languages. It counts as {whole[0]}, like its folder.")
        return whole[0]
    for words in names:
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
    names = [re.sub("dev.?test", "devtest", n.lower()) for n in (path.stem, *path.parts[-2::-1])]
    return [re.findall("[a-z]+", _NOT_A_CODE.sub("not ", name)) or [""] for name in names]


@cache
def _codes() -> dict[str, str]:
    import pycountry

    codes = {"gr": "el", "greek": "el"}  # as CheckThat! calls it
    for language in pycountry.languages:
        if code := getattr(language, "alpha_2", None):
            name = language.name.partition(" (")[0].lower()
            codes |= dict.fromkeys([code, language.alpha_3, name], code)
    return codes
