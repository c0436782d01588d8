"""Take in the model that training goes on from."""

import shutil
from pathlib import Path

from subjectivity.models.settings import Settings
from subjectivity.runs.params import load_params

params = load_params()
folder = Path(params.train.start[0])
Settings.load(folder)  # refuses what is not a model, before it is copied
shutil.copytree(folder, "interim/origins/start")
