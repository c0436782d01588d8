"""The files that this release gives a project."""

import tomllib
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel carries the repository's files. An editable install runs among them.
IS_WHEEL = (PACKAGE / "template").is_dir()
TEMPLATE = PACKAGE / "template" if IS_WHEEL else PACKAGE.parents[1]
SOURCE = "src/subjectivity"

_LITTER = {"__pycache__", "template"}


def template_files() -> dict[Path, Path]:
    """Each file's place in a project, and its original: the package, and what its wheel carries."""
    settings = tomllib.loads((TEMPLATE / "pyproject.toml").read_text("utf-8"))
    carried = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    roots = {SOURCE: PACKAGE} | {name: TEMPLATE / name for name in carried}
    return {
        name / file.relative_to(root): file
        for name, root in roots.items()
        for file in [root, *sorted(root.rglob("*"))]
        if file.is_file() and _LITTER.isdisjoint(file.relative_to(root).parts)
    }
