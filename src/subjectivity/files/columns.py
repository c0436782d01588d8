"""What a table's columns are called."""

import json
import re
import shlex
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from subjectivity.errors import UserError

Cells = Sequence[str]

PREDICTED = "predicted_"  # before the name of a new column, if the table has that name already

_DOCUMENT_IDS = tuple(
    name
    for thing in ("article", "document", "doc", "story")
    for part in ("id", "no", "nr", "number", "uuid")
    for name in (f"{thing}_{part}", f"{thing}{part}", f"{part}_{thing}")
)
# The other names of a column, the likeliest first.
ALIASES = {
    "sentence": ("text", "sentences"),
    "sentence_id": ("id",),
    "label": (
        *("labels", "class", "gold_label", "true_label", "final_label", "majority_label"),
        *("human_label", "gold", "ground_truth", "y_true", "majority", "consensus", "human"),
    ),
    "language": ("lang",),
    "article": (
        *("article_id", "document", "document_id", "doc_id", "article_url"),
        *(*_DOCUMENT_IDS, "url"),
    ),
    "split": (),
    "annotator": ("annotator_id", "coder", "coder_id", "rater", "rater_id", "worker_id"),
    "rewrite": ("generated_text",),
}
# These can also name an id or a category, so they stand for `sentence` only above prose.
_BODY = re.compile(r"(article|story|news|full|main|body|sentence)?_?(text|body|content)|article")
_LISTED = 30  # columns in a message


@dataclass(frozen=True)
class Columns:
    """The columns that a reader needs, and how the user writes a table."""

    required: Collection[str]
    renamed: Mapping[str, str] = field(default_factory=dict)
    insist: bool = False  # on those names for the required ones, where else ours would do too
    encoding: str | None = None  # of a text file that is not Unicode
    labels: Collection[str] = ()  # every spelling of a label, folded
    expected: Collection[str] = ()  # columns that help to find the table, though it may lack them

    def insisting(self, **renamed: str) -> "Columns":
        """With new names that a table has to use."""
        return replace(self, renamed={**self.renamed, **renamed}, insist=True)

    def names(self, header: Cells, sample: Sequence[Cells] = ()) -> list[str]:
        """Our name for each cell of a header. `sample` has the first rows below it."""
        names = list(map(plain_name, header))
        chosen = {
            names.index(c): n
            for n, cell in self.renamed.items()
            if (c := plain_name(cell)) in names
        }
        names = [
            chosen.get(n, "" if name in chosen.values() else name) for n, name in enumerate(names)
        ]
        for name, aliases in ALIASES.items():
            if self.insist and name in self.renamed and name in self.required:
                names = [c if c != name or n in chosen else "" for n, c in enumerate(names)]
            elif name == "sentence" and (body := self._body(names, sample)) is not None:
                names[body] = name
            else:
                free = [name, *(alias for alias in aliases if alias not in self.required)]
                if found := next((alias for alias in free if alias in names), None):
                    names[names.index(found)] = name
        return names

    def count_in(self, header: Cells) -> int:
        """How many of the required and expected columns a row names."""
        return len({*self.required, *self.expected} & {*self.names(header)})

    def are_in(self, header: Cells) -> bool:
        """Whether a row names all that are needed. `Article` alone on a line is a heading."""
        is_heading = len(header) == 1 and self._body([plain_name(header[0])], ()) is not None
        return {*self.required} <= {*self.names(header)} and (self.insist or not is_heading)

    def check(self, header: Cells, sample: Sequence[Cells]) -> None:
        """Refuse a header that lacks a column, or has one twice."""
        names = self.names(header, sample)
        for name in {*self.required, *ALIASES}:
            if names.count(name) > 1:
                raise UserError(f"two columns are called {name}.")
        if not {*self.required} <= {*names}:
            raise UserError(self.lacking(header, sample))

    def lacking(self, header: Cells, sample: Sequence[Cells]) -> str:
        """Which column a table lacks, which it has, and the settings that would map them."""
        names = self.names(header, sample)
        missing = [name for name in (*self.required, *self.expected) if name not in names]
        found = list(filter(None, map(str.strip, header)))
        listed = ", ".join(found[:_LISTED]) + ", ..." * (len(found) > _LISTED)
        message = f"found no {self.called(missing[:1])} column. The columns are {listed}."
        likely = {"sentence": prose_column(sample), "label": self.label_column(sample)}
        guesses = {missing[0]: "NAME"} if missing[0] in likely else {}
        for name, n in likely.items():
            if name in missing and n is not None and names[n] not in ALIASES and header[n].strip():
                guesses[name] = header[n].strip()
        settings = " ".join(setting(f"data.columns.{k}", cell) for k, cell in guesses.items())
        if settings and not self.insist:
            return f"{message} Say which is which, in params.yaml or with {settings}"
        return message

    def called(self, names: Collection[str]) -> str:
        """Our columns by the user's names."""
        return ", ".join(self.renamed.get(name, name) for name in names)

    def label_column(self, rows: Sequence[Cells]) -> int | None:
        """The column that mostly holds labels, if just one does."""
        found = [
            n
            for n, cells in enumerate(_by_column(rows))
            if 2 * sum(map(self.is_label, cells)) > len(cells)
        ]
        return found[0] if len(found) == 1 else None

    def is_label(self, cell: str) -> bool:
        """Whether a cell spells a label."""
        return folded(cell) in self.labels

    def _body(self, names: Cells, sample: Sequence[Cells]) -> int | None:
        """The column called `body` or the like, if it holds a table's text."""
        if {"sentence", "text"} & {*names} or "sentence" not in {*self.required, *self.expected}:
            return None
        bodies = [n for n, name in enumerate(names) if _BODY.fullmatch(name)]
        prose = prose_column(sample) if sample else next(iter(bodies), None)
        return prose if prose in bodies else None


def prose_column(rows: Sequence[Cells]) -> int | None:
    """The column with the most running text, which ids, numbers and addresses are not."""
    sizes = [
        sum(len(cell) for cell in cells if _is_prose(cell.strip())) for cells in _by_column(rows)
    ]
    return sizes.index(max(sizes)) if any(sizes) else None


def _is_prose(cell: str) -> bool:
    is_running = " " in cell or not cell.isascii() or cell.endswith((".", "!", "?"))
    return is_running and not cell.startswith(('{"', '[{"')) and any(map(str.isalpha, cell))


def _by_column(rows: Sequence[Cells]) -> list[list[str]]:
    """The filled cells of each column."""
    width = max(map(len, rows), default=0)
    return [[row[n] for row in rows if n < len(row) and row[n].strip()] for n in range(width)]


def are_names(cells: Cells) -> bool:
    """Whether cells could be a header, and not prose."""
    return all(len(cell.split()) <= 6 and not cell.rstrip().endswith((".", "!")) for cell in cells)


def predicted_place(header: Cells) -> int | None:
    """The `label` column, if `predict` added it: then a probability comes after it."""
    names = list(map(plain_name, header))
    for n, (name, after) in enumerate(pairwise(names)):
        if name == "label" and re.fullmatch(f"({PREDICTED})*probability", after):
            return n
    return None


def plain_name(cell: str) -> str:
    """A header cell without its case and spacing."""
    return re.sub(r"[\s-]+", "_", folded(cell).strip('"').strip())


def folded(word: str) -> str:
    """A name or label without its case, and with one form of each accented or wide letter."""
    return unicodedata.normalize("NFKC", word).strip().lower()


def setting(key: str, value: str) -> str:
    """The `-S` option that sets a param to some text, as it is typed in a shell."""
    return f"-S {shlex.quote(f'{key}={as_yaml(value)}')}"


def as_yaml(text: str) -> str:
    """Text as a YAML value, in quotes unless it is plain words."""
    is_plain = re.fullmatch(r"(?!(?i:true|false|null)$)[^\W\d][\w -]*", text)
    return text if is_plain else json.dumps(text, ensure_ascii=False)
