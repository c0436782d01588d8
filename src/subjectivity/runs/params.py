"""The whole of `params.yaml`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from subjectivity.augment.params import AugmentParams
from subjectivity.corpus.model_names import MODEL_NAME
from subjectivity.corpus.params import DataParams, PreprocessParams
from subjectivity.errors import UserError
from subjectivity.evaluation.params import EvaluateParams
from subjectivity.models.params import ModelParams, PredictParams
from subjectivity.schema import Section, read_yaml, validate
from subjectivity.training.params import LossParams, TrainParams

PARAMS = Path("params.yaml")
_VARIABLE = ("augment.sampling", "augment.style", "model.", "loss.", "train.")

ModelName = Annotated[str, Field(pattern=MODEL_NAME)]


class Params(Section):
    """Every section. The defaults are in `params.yaml`, and nowhere else."""

    data: DataParams
    models: Annotated[list[ModelName], Field(min_length=1)]
    variants: dict[ModelName, dict[str, Any]]
    preprocess: PreprocessParams
    augment: AugmentParams
    model: ModelParams
    loss: LossParams
    train: TrainParams
    predict: PredictParams
    evaluate: EvaluateParams

    def of(self, name: str) -> "Params":
        """The params of one entry of `models`, with its variant applied."""
        variant = self.variants.get(name, {})
        for key in flatten(variant):
            if not key.startswith(_VARIABLE):
                allowed = ", ".join(prefix.rstrip(".") for prefix in _VARIABLE)
                raise UserError(f"variants.{name} cannot set {key}. Allowed: {allowed}.")
        return validate(Params, merge(self.model_dump(), variant), f"variants.{name}")


def check_params(values: dict[str, Any], origin: object = PARAMS) -> Params:
    """Validate all sections and variants."""
    params = validate(Params, values, origin)
    for name in params.variants:
        params.of(name)
    return params


def load_params() -> Params:
    """The checked params of the working directory."""
    return check_params(read_yaml(PARAMS))


def merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Lay `changes` over `base`: a dict merges. An empty dict, like any value, replaces."""
    merged = dict(base)
    for key, value in changes.items():
        nested = value and isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = merge(base[key], value) if nested else value
    return merged


def flatten(values: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested values by their dotted keys."""
    flat: dict[str, Any] = {}
    for key, value in values.items():
        name = f"{prefix}{key}"
        flat |= flatten(value, f"{name}.") if isinstance(value, dict) else {name: value}
    return flat
