"""A corpus is a folder: of tables named after their splits, or with a manifest of downloads."""

import shutil
from collections.abc import Collection
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from subjectivity.corpus.card import Card, read_card
from subjectivity.corpus.downloads import MANIFEST, check_counts, download, read_manifest
from subjectivity.corpus.naming import (
    SPLITS,
    UNKNOWN_LANGUAGE,
    language_code,
    language_of,
    split_of,
)
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import read_sentences, refuse_rows
from subjectivity.corpus.tables import SUFFIXES
from subjectivity.errors import UserError
from subjectivity.schema import LANGUAGE_CODE

COLUMNS = ["split", "language", "sentence_id", "sentence", "label"]
INDEX = "corpus.json"
_UNREAD_TABLES = (".json", ".gz", ".zip", ".bz2", ".xz", ".xlsm", ".xlsb", ".numbers", ".arrow")


class SplitFile(BaseModel):
    """One table of a corpus."""

    path: Path
    origin: str  # what messages call the file
    split: str
    language: str


class Corpus(BaseModel):
    """A corpus whose files are all on this machine."""

    card: Card
    files: list[SplitFile]

    def save(self, folder: Path) -> None:
        """Copy the files, as they are, into `folder`."""
        folder.mkdir(parents=True, exist_ok=True)
        copies = []
        for number, file in enumerate(self.files):
            name = Path(f"{number:02}_{file.split}_{file.language}{file.path.suffix}")
            shutil.copyfile(file.path, folder / name)
            copies.append(file.model_copy(update={"path": name}))
        index = Corpus(card=self.card, files=copies).model_dump_json(indent=1)
        (folder / INDEX).write_text(index, encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Corpus":
        """Open what `save` wrote."""
        corpus = cls.model_validate_json((folder / INDEX).read_bytes())
        for file in corpus.files:
            file.path = folder / file.path
        return corpus

    def read(self, data: DataParams) -> pd.DataFrame:
        """All rows in the wanted languages. Held-out files may come without labels."""
        rows = _without_views(list(map(_read_split, self.files)))
        if data.languages == "all":
            return rows
        if missing := set(data.languages) - set(rows["language"]):
            raise UserError(f"data.languages: {data.source} has no {', '.join(sorted(missing))}.")
        return rows[rows["language"].isin(data.languages)].reset_index(drop=True)


def open_corpus(data: DataParams) -> Corpus:
    """Find the corpus's files, and download those that a manifest lists."""
    folder = Path(data.source)
    if not folder.is_dir():
        raise UserError(f"data.source: {folder} is not a folder.")
    files = _downloaded_files(folder, data) if (folder / MANIFEST).exists() else _own_files(folder)
    if not files:
        raise UserError(f"{folder} has no tables such as en/train.tsv for these data.languages.")
    files.sort(key=lambda file: (SPLITS.index(file.split), file.language, file.origin))
    return Corpus(card=read_card(folder), files=files)


def tables_in(folder: Path, suffixes: Collection[str] = SUFFIXES) -> list[Path]:
    """The tables below a folder, less hidden files and those that office programs leave."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in suffixes
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]


def _downloaded_files(folder: Path, data: DataParams) -> list[SplitFile]:
    files = []
    for entry in read_manifest(folder):
        split, language = entry.get("split"), entry.get("language")
        if split not in SPLITS or not language:
            raise UserError(f"{folder / MANIFEST}: {entry['path']} needs a split and a language.")
        if data.languages == "all" or language in data.languages:
            path = download(entry)
            check_counts(entry, path)
            files.append(SplitFile(path=path, origin=entry["path"], split=split, language=language))
    return files


def _own_files(folder: Path) -> list[SplitFile]:
    """Every table of the folder. One that cannot be placed is an error, and never left out."""
    files: dict[Path, SplitFile] = {}
    for path in tables_in(folder, SUFFIXES + _UNREAD_TABLES):
        relative, suffix = path.relative_to(folder), path.suffix.lower()
        if "rewrites" in path.stem.lower() or _has_labelled_twin(path):
            continue
        split = split_of(relative)
        if split is None and suffix in (".txt", *_UNREAD_TABLES):  # a licence or a note
            continue
        if split is None:
            raise UserError(
                f"{path}: the name does not say which split this is. "
                f"Put one of {', '.join(SPLITS)} in it, or move the file out of {folder}."
            )
        if suffix in _UNREAD_TABLES:
            raise UserError(f"{path}: save this table as one of {', '.join(SUFFIXES)}.")
        if twin := files.get(path.with_suffix("")):
            raise UserError(f"{twin.path} and {path} look like one table saved twice. Keep one.")
        language = language_of(relative)
        files[path.with_suffix("")] = SplitFile(
            path=path, origin=str(path), split=split, language=language
        )
    return list(files.values())


def _has_labelled_twin(path: Path) -> bool:
    twin = path.with_name(path.name.replace("unlabel", "label"))
    return twin != path and twin.exists()


def _without_views(tables: list[pd.DataFrame]) -> pd.DataFrame:
    """Join tables, less any that only repeats other languages' rows, as CheckThat!'s do."""
    rows = pd.concat(tables, keys=range(len(tables)))
    known = rows["language"] != UNKNOWN_LANGUAGE
    repeats = ~known & known.groupby(
        [rows["split"], rows["sentence_id"], rows["sentence"]]
    ).transform("any")
    return rows[~repeats.groupby(level=0).transform("all")].reset_index(drop=True)


def _read_split(file: SplitFile) -> pd.DataFrame:
    required = ["sentence", "label"] if file.split in ("train", "dev") else ["sentence"]
    table = read_sentences(file.path, required, file.origin)
    if "language" in table:
        table["language"] = table["language"].map(language_code).replace("", file.language)
        unknown = ~table["language"].str.fullmatch(LANGUAGE_CODE)
        refuse_rows(unknown, file.origin, "the language should be a code, such as en")
    else:
        table["language"] = file.language
    return table.assign(split=file.split).reindex(columns=COLUMNS).astype("str")
