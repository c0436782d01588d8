"""Take in the model that training goes on from."""

import shutil
from pathlib import Path

from subjectivity.models.config import ModelConfig
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params

params = load_params()
folder = Path(params.train.start[0])
ModelConfig.load(folder)  # refuses what is not a model, before it is copied
shutil.copytree(folder, paths.START)
