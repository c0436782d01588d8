"""Loads a Hugging Face checkpoint, and never any code that comes with it."""

from typing import Any

import torch
import transformers

from subjectivity.cache.hub import Pretrained
from subjectivity.errors import UserError
from subjectivity.models.kernels import use_fast_kernels
from subjectivity.models.windows import Windows


def load_pretrained(checkpoint: Pretrained, kind: Any, max_length: int) -> tuple[Any, Any, Windows]:
    """The tokenizer, the model as one of transformers' auto classes, and its windows."""
    transformers.logging.set_verbosity_error()  # its report lists the unused language-model head
    transformers.logging.disable_progress_bar()
    folder = checkpoint.folder
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        model = kind.from_pretrained(
            folder,
            trust_remote_code=False,
            weights_only=True,
            dtype=torch.float32,  # half-precision master weights would round small updates away
            # Sentences are too short to gain from fused attention, whose backward pass is slow on
            # a CPU and does not repeat on a GPU.
            attn_implementation="eager",
        )
    except Exception as error:  # each file format has its own, and any of them means a bad folder
        raise UserError(f"{checkpoint.name} does not load: {error}") from error
    use_fast_kernels(model)
    # RoBERTa's first two positions are not for tokens.
    positions = getattr(model.config, "max_position_embeddings", max_length + 2) - 2
    limit = min(max_length, tokenizer.model_max_length, positions)
    return tokenizer, model, Windows(lambda texts: tokenizer(texts)["input_ids"], limit)
