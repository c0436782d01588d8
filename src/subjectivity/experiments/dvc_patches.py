"""DVC, with two faults of its temporary copies mended. As a program, it is DVC's command line.

DVC writes a copy's config files as ASCII, which fails on a path or a git user's name with any other
letter. And it cannot copy an untracked file into a folder that the copy lacks.
"""

import sys
from functools import cache, partialmethod
from pathlib import Path
from typing import Any

COMMAND = [sys.executable, "-P", "-m", "subjectivity.experiments.dvc_patches"]


@cache
def patch_dvc() -> None:
    """Mend DVC in this process, and in the workers that it starts."""
    from configobj import ConfigObj
    from dvc.repo.experiments.executor.base import BaseExecutor
    from dvc_task.proc.process import ManagedProcess

    copy_path, run = BaseExecutor._copy_path, ManagedProcess.run

    def copy_with_parents(source: str, target: str) -> None:
        Path(target).parent.mkdir(parents=True, exist_ok=True)
        copy_path(source, target)

    def run_patched(process: Any) -> None:
        if process.args[0] == "dvc":
            process.args[:1] = COMMAND
        run(process)

    patches = [
        (ConfigObj, "__init__", partialmethod(ConfigObj.__init__, default_encoding="utf-8")),
        (BaseExecutor, "_copy_path", staticmethod(copy_with_parents)),
        (ManagedProcess, "run", run_patched),
    ]
    for patch in patches:
        setattr(*patch)


if __name__ == "__main__":
    from dvc.cli import main

    patch_dvc()
    sys.exit(main(sys.argv[1:]))
