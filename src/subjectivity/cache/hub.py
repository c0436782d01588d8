"""Finds pretrained models: `NAME`, `NAME@REVISION` or a local folder."""

from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import NamedTuple

from subjectivity.cache.digests import content_key, file_digest
from subjectivity.errors import UserError

_SETTINGS = ["*.json", "*.txt", "*.model", "*.jinja"]
_WEIGHTS = ["model*.safetensors", "pytorch_model*.bin"]  # the first that exists is used


class Pretrained(NamedTuple):
    """A pretrained model on this machine. A local folder's revision is a digest of its files."""

    folder: Path
    name: str
    revision: str

    @property
    def pinned(self) -> str:
        """The reference that finds these very weights again."""
        return f"{self.name}@{self.revision}"


def find_pretrained(reference: str) -> Pretrained:
    """Locate a model, downloading it from Hugging Face if need be."""
    name, revision = reference, ""
    if "@" in reference and not Path(reference).is_dir():
        name, revision = reference.rsplit("@", 1)
    if not Path(name).is_dir():
        folder = _download(name, revision or None)
        return Pretrained(folder, name, folder.name)
    files = sorted(file for pattern in _SETTINGS + _WEIGHTS for file in Path(name).glob(pattern))
    digest = content_key([file_digest(file) for file in files])[:40]
    if revision not in ("", digest):
        raise UserError(f"The files in {name} have changed since this model was trained on them.")
    return Pretrained(Path(name), name, digest)


@cache
def _download(name: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download, try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    for weights in _WEIGHTS:
        try:
            cached = try_to_load_from_cache(name, weights.replace("*", ""), revision=revision)
            with disable_progress_bars() if isinstance(cached, str) else nullcontext():
                wanted = [*_SETTINGS, weights]
                folder = snapshot_download(
                    name, revision=revision, allow_patterns=wanted, ignore_patterns="*/*"
                )
        except (OSError, HFValidationError) as error:
            raise UserError(
                f"{name} is not a folder, and Hugging Face did not serve it "
                f"({str(error).strip().splitlines()[0]}). Without internet, name a local copy."
            ) from error
        if any(Path(folder).glob(weights)):
            return Path(folder)
    raise UserError(f"{name} has no PyTorch weights.")
