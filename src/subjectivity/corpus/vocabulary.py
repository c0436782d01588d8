"""The user's own names for columns and labels."""

from collections.abc import Sequence

from subjectivity.corpus.params import DataParams
from subjectivity.files.columns import Columns


def columns_for(required: Sequence[str], data: DataParams | None) -> Columns:
    """How to read one of the user's tables."""
    if data is None:
        return Columns(required)
    return Columns(required, {str(k): v for k, v in data.columns.items()}, encoding=data.encoding)
