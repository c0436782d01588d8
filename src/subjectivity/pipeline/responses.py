"""Brings the responses that DVC holds for a run back into the response cache."""

import json
from contextlib import suppress

from subjectivity.llm.responses import ResponseCache
from subjectivity.pipeline import paths


def recover_responses() -> None:
    """Absorb the responses that `dvc.lock` names, so that pulled ones are not paid for again."""
    from dvc.api import DVCFileSystem
    from dvc.exceptions import DvcException

    for path in (paths.RESPONSES, paths.ANNOTATE_RESPONSES):
        with suppress(OSError, DvcException), DVCFileSystem().open(path.as_posix()) as file:
            ResponseCache().absorb(json.load(file))
