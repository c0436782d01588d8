import csv
import io
import sys
from typing import NamedTuple

import pytest

from subjectivity.cli.main import main
from subjectivity.models.model import Model


class Ran(NamedTuple):
    out: str
    log: str
    error: str

    @property
    def rows(self):
        separator = "\t" if "\t" in self.out.partition("\n")[0] else ","
        return list(csv.DictReader(io.StringIO(self.out), delimiter=separator))


@pytest.fixture
def run(monkeypatch, capsys, tmp_path, exported):
    """Runs a command in this process, with the exported model."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False):
        monkeypatch.setattr(sys, "argv", ["subjectivity", *map(str, [*arguments, "-m", exported])])
        with pytest.raises(SystemExit) as exit_:
            main()
        ran = Ran(*capsys.readouterr(), exit_.value.code or "")
        assert bool(ran.error) == fails, ran
        return ran

    return run


@pytest.fixture
def calls(monkeypatch):
    """The size of each call to the model, which here finds opinion in the word `should`."""
    import numpy as np

    sizes = []

    def probabilities(_, texts):
        sizes.append(len(texts))
        return np.array([0.999 if "should" in text else 0.001 for text in texts])

    monkeypatch.setattr(Model, "probabilities", probabilities)
    return sizes
