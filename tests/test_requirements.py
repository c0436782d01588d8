"""The lower bounds are true, because they are the versions that the tests run on."""

import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from support.tiny import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEEDED = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["cluster"]]
PINS = {
    canonicalize_name(line.partition("==")[0]): line.partition("==")[2].partition(";")[0].strip()
    for file in ROOT.glob("constraints/*.txt")
    for line in file.read_text("utf-8").splitlines()
}


@pytest.mark.parametrize("needed", [*map(Requirement, NEEDED)], ids=lambda each: each.name)
def test_the_lower_bound_is_the_pinned_and_installed_version(needed):
    (lowest,) = [Version(bound.version) for bound in needed.specifier if bound.operator == ">="]
    assert str(lowest) == PINS.get(canonicalize_name(needed.name)), "pin it in constraints/"
    assert lowest == Version(Version(version(needed.name)).public)  # torch may be +cpu
