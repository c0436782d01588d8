"""A copy of this project with a tiny model and corpus, driven by real git and DVC."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from ruamel.yaml import YAML

from subjectivity.pipeline.params import merge
from subjectivity.schema import read_yaml
from support.tiny import ROOT, STARTER, tiny_settings

FOLDERS = ["src", "stages", "constraints", "recipes", "resources", "data/scores"]
FILES = ["dvc.yaml", "params.yaml", "Makefile", "pyproject.toml", ".dvc/config", ".dvc/.gitignore"]
FILES += [".gitignore", ".gitattributes", ".dvcignore"]
WARM = Path(__file__).with_name("warm")


class Killed(BaseException):
    pass


def die(*_, **__):
    raise Killed


@contextmanager
def warm_stages():
    """The environment in which stages start with their libraries imported."""
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(f"{folder}/socket")
        listener.listen()
        command = [sys.executable, WARM / "server.py", str(listener.fileno())]
        path = os.pathsep.join(filter(None, [str(WARM), os.environ.get("PYTHONPATH")]))
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            listener.close()
            try:
                yield {"WARM_SOCKET": f"{folder}/socket", "PYTHONPATH": path}
            finally:
                server.kill()


class Project:
    def __init__(self, root, cache, env=()):
        self.root = Path(root)
        self.env = {
            **os.environ,
            **dict(env),
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "SUBJECTIVITY_CACHE": str(cache),
            "DVC_SITE_CACHE_DIR": str(Path(cache) / "dvc"),
            "OMP_NUM_THREADS": "1",
            **{f"GIT_{role}_NAME": "Tests" for role in ("AUTHOR", "COMMITTER")},
            **{f"GIT_{role}_EMAIL": "tests@localhost" for role in ("AUTHOR", "COMMITTER")},
        }

    @classmethod
    def create(cls, root, cache, backbone):
        """The files alone, as in a downloaded archive."""
        project = cls(root, cache)
        litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
        for folder in FOLDERS:
            shutil.copytree(ROOT / folder, root / folder, ignore=litter)
        (root / ".dvc").mkdir()
        for file in FILES:
            shutil.copy(ROOT / file, root / file)
        for language in ("de", "en"):
            shutil.copytree(STARTER / language, root / "data/starter" / language)
        project.set(tiny_settings(backbone))
        return project

    def copy(self, root):
        shutil.copytree(self.root, root, symlinks=True)
        return Project(root, self.env["SUBJECTIVITY_CACHE"], self.env)

    def clone(self, root, cache, *options):
        self.git("clone", "--quiet", "--no-local", *options, ".", str(root))
        return Project(root, cache, self.env)

    def env_with_cold(self, stage):
        """For tests of a stage as a process: its death, its limits and its children."""
        return self.env | {"COLD_STAGE": f"stages.{stage}"}

    def set(self, changes):
        YAML().dump(merge(read_yaml(self.root / "params.yaml"), changes), self.root / "params.yaml")

    def edit(self, path, old, new):
        text = (self.root / path).read_text("utf-8")
        assert old in text
        (self.root / path).write_text(text.replace(old, new), "utf-8")

    def run(self, *command, fails=False):
        done = subprocess.run(
            command, cwd=self.root, env=self.env, capture_output=True, text=True, timeout=600
        )
        assert bool(done.returncode) == fails, done.stdout + done.stderr
        return done

    def cli(self, *arguments, fails=False):
        return self.run("subjectivity", *arguments, fails=fails)

    def git(self, *arguments):
        return self.run("git", *arguments).stdout.strip()

    def dvc(self, *arguments):
        return self.run("dvc", *arguments).stdout

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message", "Change")

    def stages_run_by(self, *arguments):
        return re.findall(r"Running stage '(.+)'", self.dvc(*arguments))

    def json(self, path):
        return json.loads((self.root / path).read_bytes())

    def table(self, path):
        return (pd.read_csv if path.endswith(".csv") else pd.read_parquet)(self.root / path)

    def score(self, split, language="mean", figure="macro_f1", folder="."):
        scores = self.table(f"{folder}/plots/scores.csv").query("serves")
        return scores.set_index(["split", "language"]).loc[(split, language), figure]

    def locked_stages(self):
        return set(read_yaml(self.root / "dvc.lock")["stages"])

    def out_hash(self, stage, revision=None):
        """The hash that dvc.lock has for a stage's model or predictions."""
        lock = self.git("show", f"{revision}:dvc.lock") if revision else self.root / "dvc.lock"
        outs = YAML(typ="safe").load(lock)["stages"][stage]["outs"]
        return next(out["md5"] for out in outs if out["path"].startswith(("models", "predictions")))

    def experiment(self, name):
        return self.git("for-each-ref", "--format=%(objectname)", f"refs/exps/*/*/{name}")


def unpack_old_project(folder, env=()):
    """The project in tests/stored, committed, with a stand-in for each file of its code."""
    shutil.unpack_archive(ROOT / "tests/stored/project-without-splits.zip", folder)
    project = Project(folder / "desk", folder / "cache", env)
    for name in (folder / "code.txt").read_text().split():
        (project.root / name).parent.mkdir(parents=True, exist_ok=True)
        (project.root / name).write_text("raise ImportError('old')\n")
    project.git("init", "--quiet")
    project.commit()
    return project
