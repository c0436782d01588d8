"""Finds pretrained models: `NAME`, `NAME@REVISION` or a local folder."""

import os
import re
from collections.abc import Iterable
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from subjectivity.cache.digests import content_key, file_digest
from subjectivity.errors import UserError

_SETTINGS = ["*.json", "*.txt", "*.model", "*.jinja"]
_VOCABULARIES = ["*.codes", "*.spm", "*.tokenizer", "*.tiktoken"]  # of the rarer tokenizers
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

    def load(self, kind: Any, optional: str = "(?!)", **options: Any) -> tuple[Any, Any]:
        """The tokenizer, and the model as one of transformers' auto classes. It runs no code.

        transformers makes up what a folder lacks, so that is refused here, but for the weights
        whose names match `optional`.
        """
        import transformers

        transformers.logging.set_verbosity_error()  # its report lists every unused weight
        transformers.logging.disable_progress_bar()
        safe = {"trust_remote_code": False}
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(self.folder, **safe)
            model, report = kind.from_pretrained(
                self.folder, weights_only=True, output_loading_info=True, **safe, **options
            )
        except Exception as error:  # each file format has its own, and all mean a bad folder
            raise UserError(f"{self.name} does not load: {error}") from error
        files = {*tokenizer.vocab_files_names.values()} - {"tokenizer_config.json"}
        if files and not any((self.folder / name).exists() for name in {*files, "tokenizer.json"}):
            raise UserError(
                f"{self.name} has no tokenizer: it lacks {' and '.join(sorted(files))}."
            )
        if missing := sorted(key for key in report["missing_keys"] if not re.search(optional, key)):
            raise UserError(
                f"{self.name} lacks {len(missing)} of its weights, such as {missing[0]}, "
                "which would be drawn at random."
            )
        return tokenizer, model


def split_reference(reference: str) -> tuple[str, str]:
    """The name or folder, and the revision if there is one."""
    if "@" not in reference or Path(reference).is_dir():
        return reference, ""
    name, _, revision = reference.rpartition("@")
    return name, revision


def find_pretrained(reference: str) -> Pretrained:
    """Locate a model, downloading it from Hugging Face if need be."""
    name, revision = split_reference(reference)
    if not Path(name).is_dir():
        folder = _download(name, revision or None)
        return Pretrained(folder, name, folder.name)
    files = sorted(file for pattern in _SETTINGS + _WEIGHTS for file in Path(name).glob(pattern))
    digest = content_key([file_digest(file) for file in files])[:40]
    if revision not in ("", digest):
        raise UserError(f"The files in {name} have changed since this model was trained on them.")
    return Pretrained(Path(name), name, digest)


def link_folders(references: Iterable[str], target: Path) -> None:
    """Fill `target` with links to the files of those references that are folders."""
    folders = [Path(name) for name, _ in map(split_reference, dict.fromkeys(references))]
    target.mkdir(parents=True, exist_ok=True)
    (target / "README").write_text("Links to the files of backbones that are folders.\n")
    for number, folder in enumerate(filter(Path.is_dir, folders)):
        for file in filter(Path.is_file, folder.iterdir()):
            place = file if file.is_absolute() else os.path.relpath(file, target)
            (target / f"{number}-{file.name}").symlink_to(place)


@cache
def _download(name: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download, try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    for weights in _WEIGHTS:
        try:
            cached = try_to_load_from_cache(name, weights.replace("*", ""), revision=revision)
            with disable_progress_bars() if isinstance(cached, str) else nullcontext():
                wanted = [*_SETTINGS, *_VOCABULARIES, weights]
                folder = snapshot_download(
                    name, revision=revision, allow_patterns=wanted, ignore_patterns="*/*"
                )
        except (OSError, HFValidationError) as error:
            raise UserError(
                f"{name} is not a folder, and Hugging Face did not serve it "
                f"({str(error).strip().splitlines()[0]}). {_advice(error)}"
            ) from error
        if any(Path(folder).glob(weights)):
            return Path(folder)
    raise UserError(f"{name} has no PyTorch weights.")


def _advice(error: BaseException) -> str:
    responses = (getattr(each, "response", None) for each in (error, error.__cause__))
    if any(getattr(response, "status_code", None) in (401, 403) for response in responses):
        return "Check the name. A private or gated model needs a token, in HF_TOKEN."
    return "Without internet, name a local copy."
