"""The user's own names for columns and labels."""

from collections.abc import Sequence

from subjectivity.corpus.labels import OBJ, SUBJ, UNCERTAIN
from subjectivity.corpus.params import DataParams
from subjectivity.files.columns import Columns, folded

_SPELLINGS = {
    **dict.fromkeys(["subj", "subjective", "1", "1.0"], SUBJ),
    **dict.fromkeys(["obj", "objective", "not-subjective", "0", "0.0"], OBJ),
    "uncertain": UNCERTAIN,
}


def spellings(data: DataParams | None) -> dict[str, str]:
    """Our label for each folded spelling."""
    own = data.labels.items() if data else ()
    return _SPELLINGS | {folded(str(word)): label for label, words in own for word in words}


def columns_for(required: Sequence[str], data: DataParams | None) -> Columns:
    """How to read one of the user's tables."""
    renamed = {str(ours): theirs for ours, theirs in data.columns.items()} if data else {}
    encoding = data.encoding if data else None
    return Columns(required, renamed, encoding=encoding, labels=tuple(spellings(data)))
