"""Recipes: partial params files, laid over the workspace's params."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import starmap
from pathlib import Path
from typing import Any

from subjectivity.errors import UserError
from subjectivity.experiments.project import git, with_absolute_paths
from subjectivity.pipeline.params import Params, check_params, flatten, merge
from subjectivity.pipeline.paths import PARAMS
from subjectivity.schema import parse_yaml, read_yaml

RECIPES = Path("recipes")


def resolve(recipe: str | None, changes: Mapping[str, Any]) -> Params:
    """The workspace's params, then a recipe's, then `changes` by their dotted keys."""
    values = read_yaml(PARAMS) if recipe is None else _apply(read_yaml(PARAMS), recipe, ())
    for key, value in changes.items():
        # What is set by hand goes before any variant's value, too.
        variants = values.get("variants") or {}
        shadows = [f"variants.{name}.{key}" for name in variants if key in flatten(variants[name])]
        for path in (key, *shadows):
            values = merge(values, _nested(path, value))
    check_params(values, PARAMS if recipe is None else f"recipe {recipe}")
    return check_params(with_absolute_paths(values))


def split_setting(setting: str) -> tuple[str, str]:
    """The key of a `key=value`, and the value's text."""
    key, equals, text = setting.partition("=")
    if not (key and equals):
        raise UserError(f"-S {setting} should look like -S loss.gamma=2")
    return key.strip().lstrip("+"), text


def parse_settings(settings: Iterable[str]) -> dict[str, Any]:
    """`key=value` texts, with each value read as YAML."""
    return {key: _parse_value(key, text) for key, text in map(split_setting, settings)}


def nested_settings(settings: Iterable[str]) -> dict[str, Any]:
    """`key=value` texts as a partial params file."""
    return reduce(merge, starmap(_nested, parse_settings(settings).items()), {})


def as_overrides(values: Mapping[str, Any]) -> list[str]:
    """DVC's `--set-param` arguments that turn the workspace's params into `values`."""
    return list(_differences(read_yaml(PARAMS), values, ""))


def uncommitted_keys() -> list[str]:
    """The workspace's params that differ from HEAD's, and so lie under every recipe."""
    now = flatten(read_yaml(PARAMS))
    committed = flatten(parse_yaml(git("show", f"HEAD:./{PARAMS}"), PARAMS))
    return [key for key, value in now.items() if committed.get(key) != value]


def _parse_value(key: str, text: str) -> Any:
    """A column's name is taken as typed, where YAML would cut `Satz #1` and count `2024`."""
    if key.startswith("data.columns.") and not re.fullmatch(r"(['\"]).*\1", text):
        return text
    return parse_yaml(text, f"-S {key}")


def _nested(key: str, value: Any) -> dict[str, Any]:
    first, _, rest = key.partition(".")
    return {first: _nested(rest, value) if rest else value}


def _differences(old: Mapping[str, Any], new: Mapping[str, Any], prefix: str) -> Iterable[str]:
    yield from (f"~{prefix}{key}" for key in old if key not in new)
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            yield from _differences(old[key], value, f"{prefix}{key}.")
        elif key not in old or old[key] != value or "${" in repr(value):
            yield f"++{prefix}{key}={_literal(value)}"


def _literal(value: Any) -> str:
    """A value in the grammar of Hydra, which parses DVC's overrides."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}:{_literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_literal, value)) + "]"
    if isinstance(value, str):  # a backslash is special only before a quote or an interpolation
        text = re.sub(r"(\\*)\$\{", r"\1\1\\${", value)
        return "'" + re.sub(r"(\\*)('|\Z)", r"\1\1\2", text).replace("'", r"\'") + "'"
    return json.dumps(value)


def _apply(values: dict[str, Any], recipe: str, children: tuple[str, ...]) -> dict[str, Any]:
    path = Path(recipe) if recipe.endswith(".yaml") else RECIPES / f"{recipe}.yaml"
    if not path.is_file():
        known = ", ".join(sorted(file.stem for file in RECIPES.glob("*.yaml")))
        raise UserError(f"There is no recipe {recipe}. The recipes are {known}.")
    if recipe in children:
        raise UserError(f"The recipe {recipe} extends itself.")
    changes = read_yaml(path)
    if parent := changes.pop("extends", None):
        values = _apply(values, str(parent), (*children, recipe))
    return merge(values, changes)
