"""Edits a project's params file, and keeps its comments."""

import json
from collections.abc import Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node

from subjectivity.pipeline.params import Params
from subjectivity.pipeline.paths import PARAMS
from subjectivity.schema import parse_yaml

Key = tuple[str, ...]


def set_values(file: Path, values: Mapping[str, Any]) -> None:
    """Make the file hold just these values."""
    from dvc.utils.collections import apply_diff

    yaml = YAML()
    yaml.width = 200
    yaml.indent(mapping=2, sequence=4, offset=2)
    document = yaml.load(file)
    apply_diff(values, document)
    yaml.dump(document, file)


def with_new_keys(text: str, template: str) -> str:
    """A params file with the template's lines for the keys that it lacks, and no other change."""
    defaults = parse_yaml(template, PARAMS)
    for key in _missing(parse_yaml(text, PARAMS), defaults, Params):
        text = _insert(text, template, key, reduce(dict.__getitem__, key, defaults))
    return text


def _missing(values: Any, defaults: Mapping[str, Any], schema: type[BaseModel]) -> Iterator[Key]:
    """Only sections are entered. What a free-form dict lacks, its user has left out."""
    for name, default in defaults.items() if isinstance(values, dict) else ():
        kind = schema.model_fields[name].annotation
        kinds = get_args(kind) if type(None) in get_args(kind) else [kind]
        section = next((k for k in kinds if isinstance(k, type) and issubclass(k, BaseModel)), None)
        if name not in values:
            yield (name,)
        elif section:
            yield from ((name, *key) for key in _missing(values[name], default, section))


def _insert(text: str, template: str, key: Key, default: Any) -> str:
    """Put a key after the one that it follows in the template."""
    *parents, name = key
    section = _section(text, parents)
    if section.flow_style:
        start = section.start_mark.index + 1
        return f"{text[:start]}{name}: {json.dumps(default)}, {text[start:]}"
    ours, theirs = _entries(section), _entries(_section(template, parents))
    block, indent = _lines_of(template, *theirs[name]), theirs[name][0].start_mark.column
    margin = " " * section.value[0][0].start_mark.column
    new = [margin + line[indent:] if line else line for line in template.split("\n")[block]]
    if earlier := [other for other in list(theirs)[: list(theirs).index(name)] if other in ours]:
        place = _lines_of(text, *ours[earlier[-1]]).stop
    else:
        place = _lines_of(text, *section.value[0]).start
    lines = text.split("\n")
    return "\n".join([*lines[:place], *new, *lines[place:]])


def _section(text: str, parents: list[str]) -> MappingNode:
    return reduce(lambda node, name: _entries(node)[name][1], parents, YAML().compose(text))


def _entries(section: MappingNode) -> dict[str, tuple[Node, Node]]:
    return {key.value: (key, value) for key, value in section.value}


def _lines_of(text: str, key: Node, value: Node) -> slice:
    """The lines of an entry, with the comments and the gap above it."""
    lines = [line.strip() for line in text.split("\n")]
    start = key.start_mark.line
    while start and lines[start - 1].startswith("#"):
        start -= 1
    start -= bool(start and not lines[start - 1])
    # A block ends where the next entry starts, which is past that one's comments.
    end = value.end_mark
    stop = end.line + bool(text.split("\n")[end.line][: end.column].strip())
    while not lines[stop - 1] or lines[stop - 1].startswith("#"):
        stop -= 1
    return slice(start, max(stop, key.start_mark.line + 1))
