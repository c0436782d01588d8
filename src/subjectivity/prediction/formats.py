"""What kind of file an input is."""

import re
from itertools import product
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from subjectivity.documents.pages import SAMPLE
from subjectivity.documents.reading import is_document, kind_of
from subjectivity.errors import UserError
from subjectivity.files.columns import Columns, are_names
from subjectivity.files.formats import HEADER_WITHIN, SEPARATORS, SUFFIXES, open_text
from subjectivity.files.tables import reading

_RECORD = re.compile(r'\s*(\[\s*)?\{\s*"')


def is_table(path: Path, columns: Columns, name: object = None) -> bool:
    """Whether a file is a table, and no article. Where its suffix does not tell, its top does."""
    suffix, name = path.suffix.lower(), name or path
    if suffix != ".txt" and (suffix in SUFFIXES or is_document(path)):
        return suffix in SUFFIXES
    with reading(name):
        if kind_of(path, columns.encoding) != "text":
            return False
        with open_text(path, errors="replace", encoding=columns.encoding) as file:
            top = file.read(SAMPLE)
    if _RECORD.match(top):
        raise UserError(f"{name} looks like JSON. Give it the suffix .json or .jsonl.")
    lines = [line for line in top.splitlines() if line.strip()][:HEADER_WITHIN]
    for n, separator in product(range(len(lines)), SEPARATORS):
        header, *rows = (line.split(separator) for line in lines[n : n + 3])
        # A cell in quotes may go on for lines.
        fits = all(len(row) >= len(header) for row in rows) or '"' in "".join(lines[n + 1 : n + 2])
        named = (len(header) > 1 or not n) and are_names(header) and columns.are_in(header)
        if rows and fits and named:
            return True
    return False


def suffix_of(path: Path) -> str:
    """The suffix that suits a file which came without a name."""
    with path.open("rb") as file:
        top = file.read(100)
    if top.startswith(b"PK") and is_zipfile(path):
        with reading("the input"), ZipFile(path) as archive:
            parts = archive.namelist()
        known = {"xl/workbook.xml": ".xlsx", "word/document.xml": ".docx", "content.xml": ".ods"}
        return next((suffix for part, suffix in known.items() if part in parts), ".zip")
    if record := _RECORD.match(top.decode("utf-8-sig", "ignore")):
        return ".json" if record[1] else ".jsonl"
    return ".parquet" if top.startswith(b"PAR1") else ".txt"
