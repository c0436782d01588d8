"""The text that a Markdown file shows."""

import re
from contextlib import suppress

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from subjectivity.documents.dates import stated_date
from subjectivity.documents.document import Document
from subjectivity.documents.trees import all_text, parse_html

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_PARSER.use(front_matter_plugin).use(footnote_plugin)
_LEFT_OUT = "//s | //*[@class='footnote-ref' or @class='footnotes'] | //a[@href = text()]"


def read_markdown(source: str, name: str) -> Document:
    """Headings, paragraphs and lists, with the title, outlet and date of any front matter."""
    footnotes: dict[str, object] = {}
    tokens = _PARSER.parse(source, footnotes)
    page = parse_html(f"<body>{_PARSER.renderer.render(tokens, _PARSER.options, footnotes)}")
    fields = _fields(tokens[0].content) if tokens and tokens[0].type == "front_matter" else {}
    outlet = fields.get("outlet") or fields.get("source", "")
    return Document(
        name,
        all_text(page, _LEFT_OUT),
        fields.get("title", ""),
        re.sub(r"^https?://(?:www\.)?([^/]*).*", r"\1", outlet),
        stated_date(fields.get("date") or fields.get("published", "")),
    )


def _fields(front_matter: str) -> dict[str, str]:
    with suppress(YAMLError):
        if isinstance(fields := YAML(typ="base").load(front_matter), dict):
            return {key: value for key, value in fields.items() if isinstance(value, str)}
    return {}
