"""The pipeline's stages: params in, a library call, files out. Run as `python -m stages.NAME`."""

import gc
import sys
from pathlib import Path
from types import TracebackType

# A queued or temporary experiment runs in a copy of the project. It must import the source in
# that copy, and not the workspace that an editable install points to.
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))

from subjectivity.errors import UserError
from subjectivity.progress import show_log


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if isinstance(error, UserError | OSError):
        print(f"Error: {error}", file=sys.stderr)
    else:
        sys.__excepthook__(kind, error, trace)


sys.excepthook = _report
gc.set_threshold(100_000)  # imports make many objects, and hardly any garbage
show_log()
