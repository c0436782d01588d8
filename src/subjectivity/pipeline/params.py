"""The whole of `params.yaml`."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from subjectivity.annotate.params import AnnotateParams
from subjectivity.augment.params import AugmentParams
from subjectivity.corpus.model_names import MODEL_NAME, POOLED
from subjectivity.corpus.params import DataParams, PreprocessParams
from subjectivity.errors import UserError
from subjectivity.evaluation.params import EvaluateParams
from subjectivity.models.config import READY, ModelConfig
from subjectivity.models.kinds import LLM
from subjectivity.models.params import ModelParams, PredictParams
from subjectivity.pipeline.paths import PARAMS
from subjectivity.schema import Name, Section, read_yaml, validate
from subjectivity.training.params import LossParams, MemberParams, TrainParams

READY_START = "src/subjectivity/ready"  # a project's copy of the ready model
_OF_A_JOB = ("model.", "loss.", "train.", "members.")
_OF_THE_PIPELINE = ("train.start", "train.processes")  # dvc.yaml and the launcher read these

ModelName = Annotated[str, Field(pattern=MODEL_NAME)]


class Params(Section):
    """Every section. The defaults are in `params.yaml`, and nowhere else."""

    data: DataParams
    models: Annotated[list[ModelName], Field(min_length=1)]
    variants: dict[ModelName, dict[str, Any]]
    members: dict[Name, MemberParams]
    teachers: dict[Name, dict[str, Any]]
    preprocess: PreprocessParams
    augment: AugmentParams
    annotate: AnnotateParams
    model: ModelParams
    loss: LossParams
    train: TrainParams
    predict: PredictParams
    evaluate: EvaluateParams

    def of(self, name: str) -> "Params":
        """The params of one entry of `models`, with its variant applied."""
        allowed = ("augment.sampling", "augment.style", *_OF_A_JOB)
        return self._changed(self.variants.get(name, {}), f"variants.{name}", allowed)

    def member(self, name: str) -> "Params":
        """The params of one member of the ensemble."""
        changes = self.members[name].model_dump(include={"model", "loss", "train"})
        changes = {section: values for section, values in changes.items() if values}
        return self._changed({**changes, "members": {}}, f"members.{name}", _OF_A_JOB)

    def teacher(self, name: str) -> "Params":
        """The params of one teacher."""
        return self._changed(self.teachers[name], f"teachers.{name}", _OF_A_JOB)

    def leaves(self) -> list["Params"]:
        """The params of each member, or these if there is none."""
        return list(map(self.member, self.members)) or [self]

    def jobs(self) -> list["Params"]:
        """The params of every single model that the pipeline trains."""
        wholes = [*map(self.of, self.models), *map(self.teacher, self.teachers)]
        return [leaf for whole in wholes for leaf in whole.leaves()]

    @property
    def goes_on(self) -> bool:
        """Whether training starts from `train.start`.

        `init` names the ready model there unasked, so that yields to any other sort of model.
        """
        if self.train.start != [READY_START]:
            return bool(self.train.start)
        ready = ModelConfig.load(READY).model
        alike = all(
            getattr(self.model, k) == getattr(ready, k) for k in ("kind", "backbone", "head")
        )
        return alike and not self.teachers

    @property
    def learns(self) -> bool:
        """Whether any model learns from the training rows, and so can use their soft labels."""
        return any(job.model.kind != LLM for job in self.jobs())

    def _changed(self, changes: dict[str, Any], origin: str, allowed: tuple[str, ...]) -> "Params":
        for key in flatten(changes):
            if key in _OF_THE_PIPELINE:
                raise UserError(f"{origin} cannot set {key}, which holds for all models.")
            if not key.startswith(allowed):
                sections = ", ".join(prefix.rstrip(".") for prefix in allowed)
                raise UserError(f"{origin} cannot set {key}. Allowed: {sections}.")
        return validate(Params, merge(self.model_dump(), changes), origin)

    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        if self.members and all(member.languages for member in self.members.values()):
            raise ValueError("members: one must have no languages, so that it reads them all.")
        if self.train.start not in ([], [READY_START]) and (self.members or self.teachers):
            raise ValueError("train.start goes on from one model, with no members or teachers.")
        if self.teachers and self.models != [POOLED]:
            raise ValueError(f"teachers know every language, so models must be [{POOLED}].")
        if self.data.split is None:
            raise ValueError("data.split is missing.")
        return self


def check_params(values: dict[str, Any], origin: object = PARAMS) -> Params:
    """Validate all sections, variants, teachers and members."""
    params = validate(Params, values, origin)
    for each in (params, *map(params.of, params.variants)):
        each.leaves()
    if not params.annotate.is_live and any(job.model.kind == LLM for job in params.jobs()):
        raise UserError(f"{origin}: model.kind {LLM} needs annotate.generator api or local.")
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
