"""A backbone that is a folder is a dep."""

import json
import shutil

from support import tiny


def test_a_changed_backbone_folder_makes_the_model_stale(project, backbone):
    folder = shutil.copytree(backbone, project.root / "own")
    project.set({"members": {"a": {"model": {"backbone": "own"}}}})
    project.dvc("repro", "backbone")
    project.dvc("commit", "--force", "train")

    def stale():
        return set(json.loads(project.dvc("status", "--json", "train")))

    assert stale() == set()
    tiny.save_encoder(folder, "electra")
    assert stale() == {"train@pooled"}
