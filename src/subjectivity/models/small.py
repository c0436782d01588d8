"""Small networks over word embeddings that are learnt from scratch."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence

from subjectivity.models.batching import Batch
from subjectivity.models.classifier import Setup
from subjectivity.models.network import Network, read_weights
from subjectivity.models.params import ModelParams
from subjectivity.models.windows import Ids, Windows

VOCABULARY = "vocabulary.json"
MAX_WORDS = 10_000
WIDTH = 128
PADDING, UNKNOWN = 0, 1


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s]", text.lower())


class Convolutions(nn.Module):
    """Filters of several sizes, each max-pooled over the sentence."""

    def __init__(self, sizes: Sequence[int]) -> None:
        super().__init__()
        self.filters = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, n, padding=n // 2) for n in sizes)
        self.width = WIDTH * len(sizes)

    def forward(self, embedded: Tensor, mask: Tensor) -> Tensor:
        """One vector for each sentence."""
        maps = [f(embedded.transpose(1, 2))[..., : mask.shape[1]].relu() for f in self.filters]
        return (torch.cat(maps, 1) * mask[:, None]).amax(-1)


class Recurrence(nn.Module):
    """The final states of a bidirectional LSTM."""

    def __init__(self, layers: int, dropout: float = 0) -> None:
        super().__init__()
        self.lstm = nn.LSTM(WIDTH, WIDTH, layers, dropout=dropout, bidirectional=True)
        self.width = 2 * WIDTH

    def forward(self, embedded: Tensor, mask: Tensor) -> Tensor:
        """One vector for each sentence."""
        packed = pack_padded_sequence(embedded, mask.sum(1).cpu(), True, enforce_sorted=False)
        _, (final, _) = self.lstm(packed)
        return torch.cat([final[-2], final[-1]], 1)


class SmallNetwork(Network):
    """The `cnn`, `lstm` and `cnn_lstm` kinds of model."""

    pad_id = PADDING

    def __init__(self, params: ModelParams, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self.windows = Windows(self._look_up, params.max_length, params.overflow == "cut")
        self.ids = {word: number for number, word in enumerate(vocabulary, UNKNOWN + 1)}
        self.embedding = nn.Embedding(len(vocabulary) + UNKNOWN + 1, WIDTH, PADDING)
        nn.init.uniform_(self.embedding.weight[PADDING + 1 :], -0.05, 0.05)
        readers: list[Convolutions | Recurrence]
        if params.kind == "cnn":
            readers, dense = [Convolutions([3, 4, 5])], [128]
        elif params.kind == "lstm":
            readers, dense = [Recurrence(2, params.dropout)], []
        else:
            readers, dense = [Convolutions([3, 5]), Recurrence(1)], [256, 128]
        self.readers = nn.ModuleList(readers)
        self.head = nn.Sequential(nn.Dropout(params.dropout))
        width = sum(reader.width for reader in readers)
        for size in dense:
            self.head.extend([nn.Linear(width, size), nn.ReLU(), nn.Dropout(params.dropout)])
            width = size
        self.head.append(nn.Linear(width, 2))

    @classmethod
    def new(cls, params: ModelParams, setup: Setup) -> "SmallNetwork":
        """An untrained network over the texts' most frequent words."""
        torch.manual_seed(setup.seed)
        counts = Counter(word for text in setup.texts for word in _words(text))
        return cls(params, [word for word, _ in counts.most_common(MAX_WORDS)])

    @classmethod
    def reopen(cls, folder: Path, params: ModelParams) -> "SmallNetwork":
        """Open what `save` wrote."""
        network = cls(params, json.loads((folder / VOCABULARY).read_bytes()))
        network.load_trained_state(read_weights(folder))
        return network

    def save(self, folder: Path) -> None:
        """Write the weights and the vocabulary."""
        super().save(folder)
        (folder / VOCABULARY).write_text(json.dumps(list(self.ids)))

    def _look_up(self, texts: list[str]) -> list[Ids]:
        return [[self.ids.get(word, UNKNOWN) for word in _words(text)] for text in texts]

    def forward(self, batch: Batch) -> Tensor:
        """The two logits, in full precision: these networks are too small to gain from less."""
        with torch.autocast(self.device.type, enabled=False):
            embedded = self.embedding(batch.ids)
            features = torch.cat([reader(embedded, batch.mask) for reader in self.readers], 1)
            return self.head(features)
