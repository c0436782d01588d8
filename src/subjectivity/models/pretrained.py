"""Loads a Hugging Face checkpoint to classify sentences with."""

from functools import partial
from typing import Any

import torch

from subjectivity.cache.hub import Pretrained
from subjectivity.models.batching import LENGTH_STEP
from subjectivity.models.kernels import use_fast_kernels
from subjectivity.models.windows import Ids, Windows


def load_pretrained(
    checkpoint: Pretrained, kind: Any, max_length: int, **options: Any
) -> tuple[Any, Any, Windows]:
    """The tokenizer, the model as one of transformers' auto classes, and its windows."""
    tokenizer, model = checkpoint.load(
        kind,
        dtype=torch.float32,  # half-precision master weights would round small updates away
        # Sentences are too short to gain from fused attention, whose backward pass is slow on a
        # CPU and does not repeat on a GPU.
        attn_implementation="eager",
        **options,
    )
    use_fast_kernels(model)
    # RoBERTa's first two positions are not for tokens.
    positions = getattr(model.config, "max_position_embeddings", max_length + 2) - 2
    limit = min(max_length, tokenizer.model_max_length, positions - positions % LENGTH_STEP)
    return tokenizer, model, Windows(partial(_token_ids, tokenizer), limit)


def _token_ids(tokenizer: Any, texts: list[str]) -> list[Ids]:
    """A fast tokenizer is asked directly, which spares the offsets and masks that we do not use."""
    if (backend := getattr(tokenizer, "backend_tokenizer", None)) is None:
        return tokenizer(texts)["input_ids"]
    backend.no_padding()
    backend.no_truncation()
    return [text.ids for text in backend.encode_batch_fast(texts)]
