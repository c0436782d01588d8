import logging
import os
import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from subjectivity.cli.main import main
from support import tiny
from support.chat_server import ChatServer
from support.project import Project, warm_stages

os.environ["OMP_NUM_THREADS"] = "1"  # tiny models gain nothing from more, and tests run in parallel
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SUBJECTIVITY_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """Builds a folder once for all of pytest's workers."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def once(name, build):
        with FileLock(base / f"{name}.lock"):
            if not (base / f"{name}.done").exists():
                shutil.rmtree(base / name, ignore_errors=True)
                build(base / name)
                (base / f"{name}.done").touch()
        return base / name

    return once


@pytest.fixture(scope="session")
def backbone(build_once):
    return str(build_once("bert", tiny.save_encoder))


@pytest.fixture(scope="session")
def warm():
    with warm_stages() as env:
        yield env


@pytest.fixture(scope="session")
def reproduced(build_once, backbone, warm):
    """A project after `make repro`, committed. Tests must not change it.

    Its stages ran cold, so the tests that repeat its outs also vouch for the warm ones.
    """

    def build(folder):
        project = Project.create(folder / "project", folder / "cache", backbone)
        # With no .git, as in a download. The environment is this one, and not a new .venv.
        project.run(
            "make", "repro", "--old-file=install", f"BIN={project.env['PATH'].split(':')[0]}"
        )
        project.commit()

    folder = build_once("reproduced", build)
    return Project(folder / "project", folder / "cache", warm)


@pytest.fixture
def project(reproduced, tmp_path):
    return reproduced.copy(tmp_path / "project")


@pytest.fixture
def german_project(reproduced, tmp_path):
    """Its path has a space, and neither that nor its git user's name is ASCII."""
    project = reproduced.copy(tmp_path / "Büro Köln/project")
    project.git("config", "user.name", "Prüfung")
    return project


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Runs the command in this process. Returns what it prints, or its error."""
    monkeypatch.chdir(tmp_path)

    def cli(*arguments):
        monkeypatch.setattr(sys, "argv", ["subjectivity", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        logging.getLogger("subjectivity").handlers.clear()  # its stream closes with the test
        return exit_.value.code or capsys.readouterr().out

    return cli


@pytest.fixture
def enter(monkeypatch):
    """Moves this process into a project, with its environment."""

    def enter(project):
        monkeypatch.chdir(project.root)
        for name, value in project.env.items():
            monkeypatch.setenv(name, value)

    return enter


@pytest.fixture(scope="session")
def trained(build_once, backbone):
    """The folder of a tiny model that has learnt the starter's English and German."""
    settings = {"model": tiny.WHOLE, "train": {"epochs": 8, "patience": None, "head_rate": 3e-3}}
    return build_once("trained", lambda folder: tiny.train(backbone, settings)[0].save(folder))


@pytest.fixture(scope="session")
def exported(build_once, trained):
    from subjectivity.export.exporter import export
    from subjectivity.models.model import Model

    return build_once("exported", lambda to: export(Model.load(trained), tiny.splits()["dev"], to))


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


@pytest.fixture
def mirror():
    if not os.environ.get("SUBJECTIVITY_MIRROR"):
        pytest.skip("needs the benchmark data in SUBJECTIVITY_MIRROR")
    return Path(os.environ["SUBJECTIVITY_MIRROR"])


@pytest.fixture
def server():
    server = ChatServer()
    yield server
    server.stop()
