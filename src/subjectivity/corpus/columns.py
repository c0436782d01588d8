"""What a table's columns are called, and which row is its header."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from subjectivity.errors import UserError

PREDICTED = "predicted_"  # before the name of a new column, if the table has that name already

# The other names of a column, the likeliest first.
ALIASES = {
    "sentence": ("text", "sentences"),
    "sentence_id": ("id",),
    "label": ("labels", "class", "prediction"),
    "language": ("lang",),
    "article": ("article_id", "document", "document_id", "doc_id", "article_url", "url"),
    "split": (),
    "rewrite": ("generated_text",),
}


@dataclass(frozen=True)
class Columns:
    """The columns that a reader needs, and what the user calls any of ours."""

    required: Collection[str]
    renamed: Mapping[str, str] = field(default_factory=dict)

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
            free = [name, *(alias for alias in aliases if alias not in self.required)]
            if found := next((alias for alias in free if alias in names), None):
                names[names.index(found)] = name
        return names

    def are_in(self, header: Sequence[str]) -> bool:
        """Whether a row names all that are needed."""
        return {*self.required} <= {*self.names(header)}

    def find_header(self, candidates: Sequence[Sequence[str]]) -> int:
        """Which candidate names the most known columns. Titles and notes name fewer."""
        named = [set(self.names(cells)) for cells in candidates] or [set()]
        ranks = [(len(names & {*self.required}), len(names & {*ALIASES})) for names in named]
        if not max(ranks)[0]:
            raise UserError(
                f"found no header row. It should name the columns {self._wanted(self.required)}."
            )
        return ranks.index(max(ranks))

    def check(self, names: Sequence[str]) -> None:
        """Refuse a header that lacks a column, or has one twice."""
        for name in {*self.required, *ALIASES}:
            if names.count(name) > 1:
                raise UserError(f"two columns are called {name}.")
        if missing := [name for name in self.required if name not in names]:
            found = ", ".join(filter(None, names))
            raise UserError(f"found no {self._wanted(missing[:1])} column, only {found}.")

    def _wanted(self, names: Collection[str]) -> str:
        return ", ".join(
            " or ".join(filter(None, [name, self.renamed.get(name)])) for name in names
        )


def plain_name(cell: str) -> str:
    """A header cell without its case and spacing."""
    return re.sub(r"[\s-]+", "_", cell.strip().strip('"').strip().lower())
