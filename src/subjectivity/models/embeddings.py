"""Trains only the embedding rows of tokens that occur."""

import torch
from torch import Tensor, nn


class PartialEmbedding(nn.Module):
    """A frozen embedding table in which the rows of `tokens` are trained.

    No other row would ever get a gradient. Leaving them out spares the optimiser, and the saved
    model, nearly all of a multilingual vocabulary.
    """

    tokens: Tensor

    def __init__(self, table: nn.Embedding, tokens: Tensor) -> None:
        super().__init__()
        self.table = table.requires_grad_(False)
        self.register_buffer("tokens", tokens.unique().to(table.weight.device))
        self.rows = nn.Parameter(table.weight[self.tokens].clone())

    def forward(self, ids: Tensor) -> Tensor:
        """The embeddings of `ids`."""
        slots = torch.searchsorted(self.tokens, ids).clamp(max=len(self.tokens) - 1)
        trained = (self.tokens[slots] == ids)[..., None]
        return torch.where(trained, nn.functional.embedding(slots, self.rows), self.table(ids))
