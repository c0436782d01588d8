"""The `model` and `predict` params."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from subjectivity.models.kinds import KINDS
from subjectivity.schema import Section

if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[*KINDS]


class ModelParams(Section):
    """What kind of model to build."""

    kind: KindName
    backbone: Annotated[str, Field(min_length=1)]
    layers: PositiveInt | Literal["all"]
    trained_layers: NonNegativeInt | Literal["all"]
    rank: PositiveInt | None = None  # models before format 3 do not say
    max_length: Annotated[int, Field(ge=8)]
    overflow: Literal["windows", "cut"] = "windows"  # models of format 1 do not say
    head: Literal["linear", "plain", "mlp", "multi_dropout"]
    dropout: Annotated[float, Field(ge=0, lt=1)]
    backbone_dropout: bool

    @property
    def has_backbone(self) -> bool:
        """Whether this kind of model stands on a pretrained encoder."""
        return KINDS[self.kind].has_backbone


class PredictParams(Section):
    """Which splits to predict."""

    test: bool
