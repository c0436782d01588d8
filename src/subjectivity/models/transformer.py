"""A pretrained encoder with a head."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from subjectivity.models.batching import Batch, Example
from subjectivity.models.classifier import Setup
from subjectivity.models.devices import best_device, inference_precision
from subjectivity.models.embeddings import PartialEmbedding
from subjectivity.models.encoder import Encoder
from subjectivity.models.heads import HEADS, LinearHead, PlainHead
from subjectivity.models.low_rank import merge_low_rank
from subjectivity.models.network import Network, read_weights
from subjectivity.models.params import ModelParams
from subjectivity.models.windows import Ids

STANDARDISATION_SAMPLE = 512  # sentences


class Transformer(Network):
    """The `transformer` kind of model."""

    def __init__(self, params: ModelParams) -> None:
        super().__init__()
        self.encoder = Encoder(params)
        self.head = HEADS[params.head](self.encoder.width, params.dropout)
        self.pad_id, self.windows = self.encoder.pad_id, self.encoder.windows
        self.trains_embeddings = params.trained_layers == "all" and not params.rank
        self._unmerged: dict[str, Tensor] = {}
        self.packs = self.encoder.packs
        self.precision = inference_precision(self.encoder.width, best_device())
        pooler = getattr(getattr(self.encoder.backbone, "pooler", None), "dense", None)
        if pooler is not None:
            pooler.requires_grad_(False)  # heads bring their own
            if isinstance(self.head, PlainHead):
                self.head.pooler.load_state_dict(pooler.state_dict())

    @classmethod
    def new(cls, params: ModelParams, setup: Setup) -> "Transformer":
        """The pretrained encoder with an untrained head."""
        torch.manual_seed(setup.seed)
        return cls(params)

    @classmethod
    def load(cls, folder: Path, params: ModelParams) -> "Transformer":
        """Put the saved tensors over the backbone's. Low-rank ones are added to them."""
        network = cls(params.model_copy(update={"rank": None}))
        state = read_weights(folder)
        if params.rank:
            network.encoder.requires_grad_(False)
            network._unmerged = state
        network._take(merge_low_rank(network, state))
        return network.to(best_device())

    @classmethod
    def reopen(cls, folder: Path, params: ModelParams) -> "Transformer":
        """The network as it was in training."""
        network = cls(params)
        network._take(read_weights(folder))
        return network

    def examples_of(self, ids: list[Ids], cache: str | None) -> list[Example]:
        """Examples of token ids. Given a `cache` precision, with the frozen layers' states."""
        return self.encoder.examples(ids, cache)

    def adapt(self, examples: Sequence[Example]) -> None:
        """Choose the embedding rows to train, and standardise the linear head's input."""
        if self.trains_embeddings:
            self._train_embeddings_of(torch.cat([example.ids for example in examples]))
        if isinstance(self.head, LinearHead):
            sample = examples[:: max(1, len(examples) // STANDARDISATION_SAMPLE)]
            self.head.standardise(self.encoder.pool(sample))

    def forward(self, batch: Batch) -> Tensor:
        """The two logits. The head is cheap, and always runs in full precision."""
        states = self.encoder(batch).float()
        with torch.autocast(self.device.type, enabled=False):
            return self.head(batch.pool(states, self.head.pooling))

    def trained_state(self) -> dict[str, Tensor]:
        """Everything but the frozen weights."""
        return self._unmerged or super().trained_state()

    def _take(self, state: dict[str, Tensor]) -> None:
        for name, tensor in state.items():
            if name.endswith(".tokens"):
                self._train_embeddings_of(tensor)
        self.load_trained_state(state)

    def _train_embeddings_of(self, tokens: Tensor) -> None:
        backbone = self.encoder.backbone
        backbone.set_input_embeddings(PartialEmbedding(backbone.get_input_embeddings(), tokens))
