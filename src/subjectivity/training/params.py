"""The `loss`, `train` and `members` params."""

from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from subjectivity.schema import Fraction, Language, Section


class LossParams(Section):
    """Focal loss, and the weight of each row in it."""

    gamma: NonNegativeFloat
    alpha: Literal["per_language", "balanced"] | Annotated[float, Field(gt=0, le=1)]
    language_weights: dict[Language, PositiveFloat]
    extra_weight: NonNegativeFloat
    teacher_share: Fraction
    language_shares: dict[Language, Fraction]


class TrainParams(Section):
    """How a model is fitted, and how its decision is tuned on dev."""

    start: Annotated[list[str], Field(max_length=1)]
    processes: PositiveInt
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    epochs: PositiveInt
    min_steps: NonNegativeInt
    patience: PositiveInt | None
    keep: Literal["best", "last"]
    batch_size: PositiveInt
    packing: bool
    cuda_graph: bool
    accumulation: PositiveInt
    rate: PositiveFloat
    head_rate: PositiveFloat | None
    bias_rate_factor: PositiveFloat
    weight_decay: NonNegativeFloat
    schedule: Literal["linear", "constant"]
    warmup: Fraction
    clip_norm: PositiveFloat | None
    precision: Literal["auto", "bf16", "fp16", "fp32"]
    calibrate: bool
    threshold: Literal["tuned"] | Annotated[float, Field(gt=0, lt=1)]
    allow_collapse: bool


class MemberParams(Section):
    """One member of an ensemble: its say, and what it changes in the other params."""

    weight: PositiveFloat = 1.0
    languages: Annotated[list[Language], Field(min_length=1)] | None = None
    model: dict[str, Any] = {}
    loss: dict[str, Any] = {}
    train: dict[str, Any] = {}
