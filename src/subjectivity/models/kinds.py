"""The kinds of model. A new one is a class in a module of its own, and a row here."""

from importlib import import_module
from typing import Any, NamedTuple


class Kind(NamedTuple):
    """Where a kind's class is, and what the params may ask of it.

    The class has `new(params, setup)` and `load(folder, params)`. A `Network` is fitted by
    the training loop, and any other class by its own `fit`.
    """

    module: str
    name: str
    is_network: bool = False
    has_backbone: bool = False

    def imported(self) -> Any:
        """The class. Only now are its libraries imported."""
        return getattr(import_module(f"subjectivity.models.{self.module}"), self.name)


LLM = "llm"
KINDS = {
    "transformer": Kind("transformer", "Transformer", is_network=True, has_backbone=True),
    "cnn": Kind("small", "SmallNetwork", is_network=True),
    "lstm": Kind("small", "SmallNetwork", is_network=True),
    "cnn_lstm": Kind("small", "SmallNetwork", is_network=True),
    "logistic": Kind("classical", "Classical", has_backbone=True),
    "naive_bayes": Kind("classical", "Classical"),
    "svm": Kind("classical", "Classical"),
    "random_forest": Kind("classical", "Classical"),
    LLM: Kind("prompted", "Prompted"),
}
NETWORKS = tuple(name for name, kind in KINDS.items() if kind.is_network)
