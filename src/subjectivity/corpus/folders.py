"""Which files of a corpus folder are its tables, and why the others are not."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from subjectivity.corpus.card import CARD
from subjectivity.corpus.naming import SPLITS, UNSPLIT, language_of, split_of
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import read_sentences
from subjectivity.corpus.vocabulary import columns_for
from subjectivity.errors import UserError
from subjectivity.files.arrow import DATASET_DICT, dataset_splits, is_dataset
from subjectivity.files.columns import Columns
from subjectivity.files.formats import SUFFIXES
from subjectivity.files.tables import open_table

_UNREAD_TABLES = (".gz", ".zip", ".bz2", ".xz", ".xlsm", ".xlsb", ".numbers", ".arrow", ".json")
_MAYBE_TABLES = (".txt", ".json")  # or else a note, an article or some program's settings
_ABOUT = re.compile(r"(readme|licen[cs]e|copying|changelog|citation)(\.(md|txt|rst|cff))?", re.I)
_NAMED = 5  # of the files that are no kind of table


class SplitFile(BaseModel):
    """One table of a corpus."""

    path: Path  # a file, or the folder of a saved `Dataset`
    origin: str  # what messages call the file
    split: str  # one of `ROLES`
    language: str


class Contents(NamedTuple):
    """What a corpus folder holds."""

    tables: list[SplitFile]
    rewrites: list[Path]  # which the augment stage reads
    left_out: list[str]  # a sentence on each of the other files


def find_tables(folder: Path, data: DataParams | None) -> Contents:
    """Sort a folder's files. A table that cannot be placed is an error, and never left out."""
    if is_dataset(folder):
        language = language_of(Path(folder.resolve().name), sure=True)
        table = SplitFile(path=folder, origin=str(folder), split=UNSPLIT, language=language)
        return Contents([table], [], [])
    tables: dict[Path, SplitFile] = {}
    rewrites, others, left_out = [], [], []
    for path in _visible(folder):
        relative, suffix = path.relative_to(folder), path.suffix.lower()
        if suffix not in (*SUFFIXES, *_UNREAD_TABLES) and path.is_file():
            others.append(str(path))
        elif "rewrites" in path.stem.lower() and _has_column(path, Columns(["rewrite"])):
            rewrites.append(path)
        elif reason := _why_left_out(path, split := split_of(relative), data):
            left_out.append(f"Left out {path}: {reason}")
        elif twin := tables.get(path.with_suffix("")):
            raise UserError(f"{twin.path} and {path} look like one table saved twice. Keep one.")
        else:
            tables[path.with_suffix("")] = SplitFile(
                path=path, origin=str(path), split=split or UNSPLIT, language=language_of(relative)
            )
    if others:
        more = f" and {len(others) - _NAMED} more" if len(others) > _NAMED else ""
        left_out.append(f"Left out {', '.join(others[:_NAMED])}{more}: not a kind of table.")
    unsplit = [file.path for file in tables.values() if file.split == UNSPLIT]
    if unsplit and any(file.split in SPLITS for file in tables.values()):
        raise UserError(
            f"{unsplit[0]}: the name does not say which split this is, as its neighbours' do. "
            f"Put one of {', '.join(SPLITS)} in it, or move the file out of {folder}."
        )
    return Contents(list(tables.values()), rewrites, left_out)


def _visible(folder: Path) -> Iterator[Path]:
    """The files, links and saved data sets below a folder, less what is hidden or describes it."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$", "__MACOSX")) or path.name in (CARD, DATASET_DICT):
            continue
        if path.is_dir() and not path.is_symlink() and not is_dataset(path):
            yield from _visible(path)
        elif not _ABOUT.fullmatch(path.name):
            yield path


def _why_left_out(path: Path, split: str | None, data: DataParams | None) -> str | None:
    suffix = path.suffix.lower()
    if path.is_dir():
        if path.is_symlink():
            return "DVC does not see changes behind a link to a folder. Copy it, or link its files."
        listed = dataset_splits(path.parent)  # saving over a folder leaves its old splits there
        return (
            None if listed is None or path.name in listed else f"{DATASET_DICT} does not list it."
        )
    if not path.is_file():
        if suffix in SUFFIXES and path.is_symlink():
            raise UserError(f"{path} is a link to {os.readlink(path)}, which does not exist.")
        return "it is not a file."
    if suffix not in SUFFIXES:
        advice = f"save this table as one of {', '.join(SUFFIXES)}."
        if split:
            raise UserError(f"{path}: {advice}")
        return f"to use it, {advice}"
    twin = path.with_name(path.name.replace("unlabel", "label"))
    if split in SPLITS and twin != path and twin.exists():
        return f"{twin.name} is the same split with its labels."
    if split is None and suffix in _MAYBE_TABLES:
        return _why_no_table(path, data)
    return None


def _why_no_table(path: Path, data: DataParams | None) -> str | None:
    """A file with a sentence column is a table, and any fault in it is an error later on."""
    if not _has_column(path, columns_for(["sentence"], data)):
        try:  # it may still be a table without a header
            read_sentences(path, ["sentence", "label"], "as a table of labels", data)
        except UserError as error:
            return str(error)
    return None


def _has_column(path: Path, columns: Columns) -> bool:
    try:
        open_table(path, columns)
    except UserError:
        return False
    return True
