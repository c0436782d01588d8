"""Any Hugging Face encoder, cut to its first layers and split into a frozen and a trained part."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import torch
import transformers
from filelock import FileLock
from torch import Tensor, nn

from subjectivity.cache.blobs import Blobs
from subjectivity.cache.digests import content_key
from subjectivity.cache.folders import cache_folder
from subjectivity.cache.hub import find_pretrained
from subjectivity.errors import UserError
from subjectivity.models.batching import (
    LENGTH_STEP,
    TOKENS_PER_BATCH,
    Batch,
    Example,
    collate,
    map_batches,
)
from subjectivity.models.devices import autocast, compute_dtype, device_name
from subjectivity.models.low_rank import add_low_rank
from subjectivity.models.params import ModelParams
from subjectivity.models.pretrained import load_pretrained
from subjectivity.models.windows import Ids

# Architectures that take a token's position, and what it attends to, from their arguments alone.
PACKABLE = ("bert", "camembert", "electra", "roberta", "xlm-roberta")
SHARD_SIZE = 4096  # sentences; bounds the memory that computing a shard takes


class Encoder(nn.Module):
    """Turns sentences into token states. Its frozen layers can be replayed from the cache."""

    def __init__(self, params: ModelParams) -> None:
        super().__init__()
        self.checkpoint = find_pretrained(params.backbone)
        self.tokenizer, self.backbone, windows = load_pretrained(
            self.checkpoint, transformers.AutoModel, params.max_length, optional="^pooler"
        )
        self.windows = replace(windows, cut=params.overflow == "cut")
        self.pad_id: int = self.tokenizer.pad_token_id or 0
        self.width: int = self.backbone.config.hidden_size
        self.has_dropout = params.backbone_dropout
        self.depth: int = self.backbone.config.num_hidden_layers
        self.frozen = 0
        if params.layers != "all" and params.layers < self.depth:
            del self.backbone.get_submodule(self._layers_path())[params.layers :]
            self.depth = params.layers
        if params.trained_layers != "all":
            self.frozen = max(0, self.depth - params.trained_layers)
            self.backbone.requires_grad_(False)
            if self.frozen < self.depth:
                self.backbone.get_submodule(self._layers_path())[self.frozen :].requires_grad_(True)
        if params.rank:
            add_low_rank(self.backbone, params.rank)
        self.packs = self.backbone.config.model_type in PACKABLE

    @property
    def device(self) -> torch.device:
        """Where the weights are."""
        return torch.device(self.backbone.device)

    def train(self, mode: bool = True) -> "Encoder":
        """Enter training mode, in which the backbone's dropout acts if the params want it."""
        return super().train(mode and self.has_dropout)

    def examples(self, ids: list[Ids], cache: str | None) -> list[Example]:
        """Examples of token ids. Given a `cache` precision, they have the frozen layers' states.

        States depend slightly on their batch, so the texts are cached together, as one shard.
        """
        if cache is None or not self.frozen:
            return [Example(torch.tensor(row)) for row in ids]
        dtype = compute_dtype(cache, self.device)
        shards = (ids[start : start + SHARD_SIZE] for start in range(0, len(ids), SHARD_SIZE))
        return [example for shard in shards for example in self._with_states(shard, dtype)]

    def forward(self, batch: Batch) -> Tensor:
        """The last layer's states."""
        if batch.states is None:
            if not (self.frozen and torch.is_autocast_enabled(self.device.type)):
                return self._run(batch)
            batch = batch._replace(states=self._frozen_states(batch))  # rounded as in the cache
        assert batch.states is not None
        states = batch.states.float()
        if self.frozen == self.depth:
            return states
        with self._layers(slice(self.frozen, None)) as layers:

            def replay(_: nn.Module, args: tuple[Any, ...]) -> tuple[Any, ...]:
                return (states, *args[1:])

            with layers[0].register_forward_pre_hook(replay):
                return self._run(batch)

    def pool(self, examples: Sequence[Example]) -> Tensor:
        """The mean of each example's last states, in evaluation mode."""

        def mean(batch: Batch) -> Tensor:
            return batch.pool(self(batch).float(), "mean")

        self.eval()
        return torch.stack(map_batches(mean, examples, self.pad_id, self.device, "Pooling"))

    def _run(self, batch: Batch) -> Tensor:
        inputs = {"attention_mask": batch.mask.long()}
        if batch.slots is not None and batch.positions is not None:
            device = self.device.type
            mixed = torch.is_autocast_enabled(device)
            dtype = torch.get_autocast_dtype(device) if mixed else torch.float32
            apart = batch.slots[:, None, :, None] != batch.slots[:, None, None, :]
            first = getattr(self.backbone.embeddings, "padding_idx", -1) + 1  # RoBERTa skips some
            inputs["attention_mask"] = apart.to(dtype) * torch.finfo(dtype).min
            inputs["position_ids"] = batch.positions + first
        return self.backbone(input_ids=batch.ids, **inputs).last_hidden_state

    def _frozen_states(self, batch: Batch) -> Tensor:
        """Half precision loses nothing that mixed precision has not lost already."""
        stored = torch.float16 if torch.is_autocast_enabled(self.device.type) else torch.float32
        if self.frozen == self.depth:
            return self._run(batch).to(stored)
        outputs: list[Any] = []
        with (
            self._layers(slice(self.frozen)) as layers,
            layers[-1].register_forward_hook(lambda _, __, output: outputs.append(output)),
        ):
            self._run(batch)
        return (outputs[0] if isinstance(outputs[0], Tensor) else outputs[0][0]).to(stored)

    def _with_states(self, ids: list[Ids], dtype: torch.dtype) -> list[Example]:
        examples = [Example(torch.tensor(row)) for row in ids]
        stored = torch.float32 if dtype == torch.float32 else torch.float16

        def compute() -> Tensor:
            self.eval()
            self._check_split(examples[0])
            with autocast(self.device, dtype):
                rows = map_batches(
                    self._frozen_states, examples, self.pad_id, self.device, "Frozen layers"
                )
            return torch.cat([row[: len(tokens)] for row, tokens in zip(rows, ids, strict=True)])

        key = content_key(
            ids,
            [self.checkpoint.revision, self.frozen, self.frozen == self.depth],
            [str(dtype), device_name(self.device), TOKENS_PER_BATCH, LENGTH_STEP],
            [torch.__version__, transformers.__version__],
        )
        states = _cached(key, stored, compute).view(-1, self.width)
        rows = states.split([len(row) for row in ids])
        return [Example(example.ids, row) for example, row in zip(examples, rows, strict=True)]

    @torch.no_grad()
    def _check_split(self, example: Example) -> None:
        """Refuse an architecture whose layers give other results when they run apart."""
        batch = collate([example], self.pad_id).to(self.device)
        replayed = self(batch._replace(states=self._frozen_states(batch)))
        if not torch.allclose(replayed, self._run(batch), atol=1e-3):
            raise self._cannot_split()

    @contextmanager
    def _layers(self, part: slice) -> Iterator[nn.ModuleList]:
        """Let the backbone run only some of its layers."""
        path = self._layers_path()
        layers = self.backbone.get_submodule(path)
        self.backbone.set_submodule(path, layers[part])
        try:
            yield layers[part]
        finally:
            self.backbone.set_submodule(path, layers)

    def _layers_path(self) -> str:
        for path, module in self.backbone.named_modules():
            if isinstance(module, nn.ModuleList) and len(module) == self.depth:
                return str(path)
        raise self._cannot_split()

    def _cannot_split(self) -> UserError:
        return UserError(
            f"The layers of {self.checkpoint.name} cannot run apart. "
            "Set model.layers and model.trained_layers to all."
        )


def _cached(key: str, dtype: torch.dtype, compute: Callable[[], Tensor]) -> Tensor:
    """The flat tensor stored under `key`. A missing or damaged one is computed and stored."""
    blobs = Blobs("activations")
    with FileLock(cache_folder("locks") / f"activations-{key[:2]}"):  # runs side by side share it
        if (stored := blobs.get(key)) is None:
            computed = compute().to(dtype).flatten()
            blobs.put(key, computed.view(torch.uint8).numpy().tobytes())
            if (stored := blobs.get(key)) is None:
                return computed
    return torch.frombuffer(stored, dtype=dtype)
