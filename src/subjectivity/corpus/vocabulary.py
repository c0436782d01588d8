"""The user's own names for columns and labels."""

import shlex
from collections.abc import Mapping, Sequence

from subjectivity.corpus.labels import OBJ, SUBJ, UNCERTAIN
from subjectivity.corpus.params import DataParams
from subjectivity.files.columns import Columns, as_yaml, folded

_SPELLINGS = {
    **dict.fromkeys(["subj", "subjective", "1"], SUBJ),
    **dict.fromkeys(["obj", "objective", "not-subjective", "0"], OBJ),
    "uncertain": UNCERTAIN,
}


def spellings(data: DataParams | None) -> dict[str, str]:
    """Our label for each folded spelling."""
    own = data.labels.items() if data else ()
    known = _SPELLINGS | {folded(str(word)): label for label, words in own for word in words}
    # pandas writes 1 as 1.0 in a column with a gap.
    return {f"{word}.0": label for word, label in known.items() if word[-1:].isdigit()} | known


def labels_setting(data: DataParams | None, more: Mapping[str, str]) -> str:
    """The `-S` option that has the user's spellings, and `more` of them with their labels."""
    own = data.labels.items() if data else ()
    spelt = {str(word): str(label) for label, words in own for word in words} | {**more}
    lists = (
        f"{label}: [{', '.join(as_yaml(word) for word in spelt if spelt[word] == label)}]"
        for label in (SUBJ, OBJ, UNCERTAIN)
    )
    return "-S " + shlex.quote(f"data.labels={{{', '.join(lists)}}}")


def columns_for(required: Sequence[str], data: DataParams | None) -> Columns:
    """How to read one of the user's tables."""
    renamed = {str(ours): theirs for ours, theirs in data.columns.items()} if data else {}
    encoding = data.encoding if data else None
    return Columns(required, renamed, encoding=encoding, labels=tuple(spellings(data)))
