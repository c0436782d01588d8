"""dvc.yaml against what the stages really import and read."""

import ast
import re
import subprocess
import sys

import pytest

from subjectivity.models.kinds import KINDS
from subjectivity.schema import read_yaml
from support.tiny import ROOT

STAGES = {n: stage.get("do", stage) for n, stage in read_yaml(ROOT / "dvc.yaml")["stages"].items()}
SOURCE = ROOT / "src/subjectivity"
# It imports every section's schema, but only to refuse bad params, which changes no result.
VALIDATOR = ROOT / "src/subjectivity/pipeline/params.py"


def imported_by(file, found):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        names = [alias.name for alias in getattr(node, "names", []) if isinstance(alias, ast.alias)]
        if isinstance(node, ast.ImportFrom):
            assert not node.level
            names = [node.module, *(f"{node.module}.{name}" for name in names)]
        if "subjectivity.models.kinds.KINDS" in names and file.name != "params.py":  # by name
            names += [f"subjectivity.models.{kind.module}" for kind in KINDS.values()]
        for module in (ROOT / "src" / f"{name.replace('.', '/')}.py" for name in names):
            if module.exists() and module not in found:
                found.add(module)
                if module != VALIDATOR:
                    imported_by(module, found)
    return found


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_just_the_packages_that_it_imports(name):
    deps = [ROOT / dep.replace("${src}", "src/subjectivity") for dep in STAGES[name]["deps"]]
    scripts = {ROOT / "stages/__init__.py", ROOT / f"stages/{name}.py"}
    imported = set().union(*(imported_by(script, set()) for script in scripts))
    packages = {SOURCE / file.relative_to(SOURCE).parts[0] for file in imported}
    assert {dep for dep in deps if dep.parent == SOURCE} == packages
    assert {*scripts, ROOT / "constraints/pipeline.txt"} <= set(deps)


@pytest.mark.parametrize("name", [name for name in STAGES if name != "evaluate"])
def test_a_stage_declares_the_params_that_it_reads(name):
    script = (ROOT / f"stages/{name}.py").read_text("utf-8")
    if "job_of" in script:
        script += (ROOT / "src/subjectivity/pipeline/jobs.py").read_text("utf-8")
    found = set(re.findall(r"(?<![.\w])(?:load_)?params(?:\(\))?\.(?!py|import)(\w+)", script))
    sections = {"of": ["variants"], "member": ["members"], "teacher": ["teachers"]}
    sections["goes_on"] = ["model", "train", "teachers"]
    sections |= dict.fromkeys(
        ["jobs", "learns"], ("model", "models", "variants", "members", "teachers")
    )
    used = {section for key in found for section in sections.get(key, [key])}
    assert {key.partition(".")[0] for key in STAGES[name].get("params", [])} == used


def test_only_evaluate_sees_held_out_labels():
    readers = {
        n for n, stage in STAGES.items() if "interim/held_out_labels.parquet" in stage["deps"]
    }
    assert readers == {"evaluate"}


def test_annotate_sees_no_dev_or_held_out_row():
    tables = {dep for dep in STAGES["annotate"]["deps"] if dep.startswith("interim")}
    assert tables == {f"interim/prepared/{split}.parquet" for split in ("train", "unlabelled")}


def test_packages_hold_no_code_that_a_dep_could_miss():
    for file in (ROOT / "src/subjectivity").glob("*/__init__.py"):
        assert len(ast.parse(file.read_text("utf-8")).body) == 1, file


def test_imports_point_up_the_layers():
    layers = ["text", "cache", "files", "corpus", "llm", "augment", "annotate"]
    layers += ["models", "training"]
    layers += ["evaluation", "pipeline", "documents", "export", "prediction", "service"]
    layers += ["experiments", "cli"]
    assert {*layers} == {file.parent.name for file in SOURCE.glob("*/__init__.py")}
    for depth, layer in enumerate(layers):
        for file in (ROOT / "src/subjectivity" / layer).glob("*.py"):
            assert not {m.parent.name for m in imported_by(file, set())} & {*layers[depth + 1 :]}


def test_help_imports_nothing_heavy():
    check = "import sys, subjectivity.cli.main; print({'torch', 'pandas', 'dvc'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
