"""What every section of the params file has in common."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from subjectivity.errors import UserError

LANGUAGE_CODE = r"[a-z]{2,3}"

Language = Annotated[str, Field(pattern=f"^{LANGUAGE_CODE}$")]
Name = Annotated[str, Field(pattern="^[a-z0-9][a-z0-9_-]*$")]  # safe as a folder's
Fraction = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    """ModelConfig that refuse unknown keys and values of another type."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


S = TypeVar("S", bound=BaseModel)


def parse_yaml(text: str, origin: object) -> Any:
    """Parse YAML 1.2, as DVC does: `1e-5` is a number and `no` is Norwegian."""
    try:
        return YAML(typ="safe", pure=True).load(text)
    except YAMLError as error:
        raise UserError(f"{origin} is not valid YAML: {' '.join(str(error).split())}") from error


def read_yaml(path: Path) -> dict[str, Any]:
    """Read a YAML file of keys and values."""
    if not path.is_file():
        raise UserError(f"{path} does not exist.")
    values = parse_yaml(path.read_text(encoding="utf-8-sig"), path) or {}
    if not isinstance(values, dict):
        raise UserError(f"{path} should hold keys and values.")
    return values


def validate(schema: type[S], values: dict[str, Any], origin: object) -> S:
    """Build `schema`, or fail with one line that names the key and what it allows."""
    try:
        return schema.model_validate(values)
    except ValidationError as error:
        raise UserError(f"{origin}: {_explain(error, schema)}") from None


def _explain(error: ValidationError, schema: type[BaseModel]) -> str:
    # A misspelt key also leaves one missing, and the misspelling is the better clue.
    problems = sorted(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    first = problems[0]
    path: list[str] = []
    section: Any = schema
    for part in map(str, first["loc"]):
        fields = getattr(section, "model_fields", {})
        if part not in fields:
            if first["type"] == "extra_forbidden":
                allowed = f" Allowed: {', '.join(fields)}." if fields else ""
                return f"unknown key {'.'.join(map(str, first['loc']))}.{allowed}"
            break
        path.append(part)
        section = fields[part].annotation
    if first["type"] == "missing":
        return f"{'.'.join(map(str, first['loc']))} is missing."
    if first["type"] == "value_error":
        return ": ".join(filter(None, [".".join(path), str(first["ctx"]["error"])]))
    alternatives = dict.fromkeys(
        problem["msg"].removeprefix("Input should be ").replace("String should match", "text with")
        for problem in problems
        if list(problem["loc"][: len(path)]) == path
    )
    return f"{'.'.join(path)} is {first['input']!r}. Allowed: {', or '.join(alternatives)}."
