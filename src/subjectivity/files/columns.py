"""What a table's columns are called, and which row is its header."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from subjectivity.errors import UserError

PREDICTED = "predicted_"  # before the name of a new column, if the table has that name already

# The other names of a column, the likeliest first.
ALIASES = {
    "sentence": ("text", "sentences"),
    "sentence_id": ("id",),
    "label": ("labels", "class", "prediction"),
    "language": ("lang",),
    "article": (
        "article_id",
        "id_article",
        "document",
        "document_id",
        "doc_id",
        "article_url",
        "url",
    ),
    "split": (),
    "rewrite": ("generated_text",),
}


@dataclass(frozen=True)
class Columns:
    """The columns that a reader needs, and what the user calls any of ours."""

    required: Collection[str]
    renamed: Mapping[str, str] = field(default_factory=dict)
    insist: bool = False  # on those names for the required ones, where else ours would do too
    encoding: str | None = None  # of a text file that is not Unicode

    def insisting(self, **renamed: str) -> "Columns":
        """With new names that a table has to use."""
        return replace(self, renamed={**self.renamed, **renamed}, insist=True)

    def names(self, header: Sequence[str]) -> list[str]:
        """Our name for each cell of a header."""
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
                continue
            free = [name, *(alias for alias in aliases if alias not in self.required)]
            if found := next((alias for alias in free if alias in names), None):
                names[names.index(found)] = name
        return names

    def are_in(self, header: Sequence[str]) -> bool:
        """Whether a row names all that are needed."""
        return {*self.required} <= {*self.names(header)}

    def find_header(self, candidates: Sequence[Sequence[str]]) -> int:
        """The first candidate that names the most required columns, unless that is a title.

        A title is told from the header by its width, which the rows of data share.
        """
        named = [set(self.names(cells)) for cells in candidates]
        counts = [len(names & {*self.required}) for names in named]
        if not any(counts):
            raise UserError(
                f"found no header row. It should name the columns {self._wanted(self.required)}."
            )
        first, *later = (n for n, count in enumerate(counts) if count == max(counts))
        width, known = _width(candidates[first]), len(named[first] & {*ALIASES})
        for n in later:
            better = len(named[n] & {*ALIASES}) > known or (width == 1 and are_names(candidates[n]))
            if better and _width(candidates[n]) != width:
                return n
        return first

    def check(self, names: Sequence[str]) -> None:
        """Refuse a header that lacks a column, or has one twice."""
        for name in {*self.required, *ALIASES}:
            if names.count(name) > 1:
                raise UserError(f"two columns are called {name}.")
        if missing := [name for name in self.required if name not in names]:
            found = ", ".join(filter(None, names))
            raise UserError(f"found no {self._wanted(missing[:1])} column, only {found}.")

    def _wanted(self, names: Collection[str]) -> str:
        return ", ".join(self.renamed.get(name, name) for name in names)


def are_names(cells: Sequence[str]) -> bool:
    """Whether cells could be a header, and not prose."""
    return all(len(cell.split()) <= 6 and not cell.rstrip().endswith((".", "!")) for cell in cells)


def _width(cells: Sequence[str]) -> int:
    return max(n for n, cell in enumerate(cells, 1) if cell.strip())


def plain_name(cell: str) -> str:
    """A header cell without its case and spacing."""
    return re.sub(r"[\s-]+", "_", cell.strip().strip('"').strip().lower())
