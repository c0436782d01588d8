"""Brings the responses that DVC holds for a run back into the response cache."""

import json
from contextlib import suppress

from subjectivity.llm.responses import ResponseCache
from subjectivity.pipeline import paths


def recover_responses() -> None:
    """Absorb the responses that `dvc.lock` names, so that pulled ones are not paid for again."""
    from dvc.api import DVCFileSystem
    from dvc.exceptions import DvcException

    with suppress(OSError, DvcException), DVCFileSystem().open(paths.RESPONSES.as_posix()) as file:
        ResponseCache().absorb(json.load(file))
