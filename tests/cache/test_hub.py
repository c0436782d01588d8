"""Pretrained checkpoints: what is downloaded, and what is refused."""

import shutil

import httpx2
import pytest
from huggingface_hub.errors import RepositoryNotFoundError
from huggingface_hub.utils import filter_repo_objects
from safetensors.torch import load_file, save_file

from subjectivity.cache.hub import find_pretrained
from subjectivity.errors import UserError
from subjectivity.models.encoder import Encoder
from support import tiny


@pytest.fixture
def copy(backbone, tmp_path):
    return shutil.copytree(backbone, tmp_path / "copy")


def encoder_of(folder):
    return Encoder(tiny.params(tiny.tiny_settings(str(folder))).model)


def drop_weights(folder, part):
    weights = load_file(folder / "model.safetensors")
    save_file({k: v.clone() for k, v in weights.items() if part not in k}, folder / "new")
    (folder / "new").replace(folder / "model.safetensors")


def test_a_checkpoint_without_a_tokenizer_is_refused(copy):
    for file in copy.glob("tokenizer*"):
        file.unlink()
    with pytest.raises(UserError, match="copy has no tokenizer"):
        encoder_of(copy)


def test_a_checkpoint_may_lack_its_pooler_and_no_other_weight(copy):
    drop_weights(copy, "pooler")
    assert encoder_of(copy).depth == 3
    drop_weights(copy, "layer.1.output.dense")
    with pytest.raises(UserError, match=r"copy lacks 2 of its weights, such as .*layer\.1"):
        encoder_of(copy)


def test_a_download_brings_every_file_of_a_tokenizer(monkeypatch, tmp_path):
    def download(name, revision, **patterns):
        offered = ["bpe.codes", "vocab.txt", "model.safetensors", "tf_model.h5", "onnx/a.json"]
        for file in filter_repo_objects(offered, **patterns):
            (tmp_path / file).touch()
        return tmp_path

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    files = {file.name for file in find_pretrained("owner/tweets").folder.glob("*.*")}
    assert files == {"bpe.codes", "vocab.txt", "model.safetensors"}


def test_a_401_mentions_the_token(monkeypatch):
    def refuse(*arguments, **options):
        response = httpx2.Response(401, request=httpx2.Request("GET", "http://127.0.0.1"))
        raise RepositoryNotFoundError("401 Client Error.", response=response)

    monkeypatch.setattr("huggingface_hub.snapshot_download", refuse)
    with pytest.raises(UserError, match="needs a token, in HF_TOKEN"):
        find_pretrained("owner/private")
