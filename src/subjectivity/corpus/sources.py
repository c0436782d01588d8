"""A corpus is one table, a folder of tables, or a folder that names what to download."""

import logging
import shutil
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from subjectivity.corpus.annotators import VOTES
from subjectivity.corpus.assignment import assign_splits
from subjectivity.corpus.card import CARD, Card, read_card
from subjectivity.corpus.downloads import MANIFEST, check_counts, download, read_manifest
from subjectivity.corpus.folders import SplitFile, find_tables
from subjectivity.corpus.hub_datasets import hub_files
from subjectivity.corpus.naming import (
    ADDED,
    RECORD,
    ROLES,
    SPLITS,
    UNKNOWN_LANGUAGE,
    UNLABELLED,
    UNSPLIT,
    language_code,
    language_of,
    split_of,
)
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.record import SplitRecord
from subjectivity.corpus.sentences import read_sentences, refuse_rows
from subjectivity.errors import UserError
from subjectivity.files.arrow import DATASET_DICT, dataset_files
from subjectivity.files.formats import read_lines
from subjectivity.files.tables import reading
from subjectivity.schema import LANGUAGE_CODE

logger = logging.getLogger(__name__)

COLUMNS = ["split", "language", "sentence_id", "sentence", "label", "article"]
INDEX = "corpus.json"
BUNDLED = ("starter", "supplement", "ntrex", "checkthat2023", "checkthat2025")  # folders in data/


class Corpus(BaseModel):
    """A corpus whose files are all on this machine."""

    card: Card
    files: list[SplitFile]
    ours: bool = False  # we wrote it, so the user's columns, labels and encoding do not apply

    def save(self, folder: Path) -> None:
        """Copy the files, as they are, into `folder`."""
        folder.mkdir(parents=True, exist_ok=True)
        copies = []
        for number, file in enumerate(self.files):
            name = Path(f"{number:02}_{file.split}_{file.language}{file.path.suffix}")
            if file.path.is_dir():
                (folder / name).mkdir(exist_ok=True)
            for part in _parts(file.path):
                shutil.copyfile(part, folder / name / part.relative_to(file.path))
            copies.append(file.model_copy(update={"path": name}))
        index = self.model_copy(update={"files": copies}).model_dump_json(indent=1)
        (folder / INDEX).write_text(index, encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Corpus":
        """Open what `save` wrote."""
        corpus = cls.model_validate_json((folder / INDEX).read_bytes())
        for file in corpus.files:
            file.path = folder / file.path
        return corpus

    def read(self, data: DataParams, record: Path | SplitRecord = RECORD) -> pd.DataFrame:
        """All rows in the wanted languages. Held-out files may come without labels.

        Rows that need a split get the one in the `record`, whose file may be missing, and which
        is not written to.
        """
        if self.ours:
            data = data.model_copy(update={"columns": {}, "labels": {}, "encoding": None})
        rows = _without_views([_read_split(file, data) for file in self.files])
        record = record if isinstance(record, SplitRecord) else SplitRecord(record)
        rows = self._with_splits(rows, data, record).reset_index(drop=True)
        if data.languages == "all":
            return rows
        if missing := set(data.languages) - set(rows["language"]):
            raise UserError(f"data.languages: {data.source} has no {', '.join(sorted(missing))}.")
        return rows[rows["language"].isin(data.languages)].reset_index(drop=True)

    def _with_splits(
        self, rows: pd.DataFrame, data: DataParams, record: SplitRecord
    ) -> pd.DataFrame:
        """Give the unsplit rows a split. A corpus without dev gets one from train."""
        present, splits = set(rows["split"]), rows["split"].to_numpy(copy=True)
        if data.split and (UNSPLIT in present or ("train" in present and "dev" not in present)):
            held_out = SPLITS[1:] if present.isdisjoint(SPLITS[1:]) else ["dev"]
            shares = {split: getattr(data.split, split) for split in held_out}
            pool = rows["split"].isin([UNSPLIT, "train"]).to_numpy()
            name = ", ".join(f.origin for f in self.files if f.split in (UNSPLIT, "train"))
            splits[pool] = assign_splits(rows[pool], shares, data.split.seed, record, name)
        return rows.assign(split=splits).replace({"split": {UNSPLIT: "train", UNLABELLED: "train"}})


def open_corpus(data: DataParams) -> Corpus:
    """Find the corpus's files, and download those that its manifest or its card names."""
    source = Path(data.source)
    if source.is_file():
        name = Path(source.name)
        role = UNLABELLED if "unlabel" in name.stem.lower() else UNSPLIT
        language = language_of(name, sure=True)
        file = SplitFile(path=source, origin=data.source, split=role, language=language)
        return Corpus(
            card=Card(name=source.stem), files=[file], ours=source.parts[-2:] == ADDED.parts
        )
    if not source.is_dir():
        raise UserError(f"The corpus {source} does not exist.")
    if (source / MANIFEST).exists():
        files = _downloaded_files(source, data)
    else:
        files, _, left_out = find_tables(source, data)
        for note in left_out:
            logger.warning(note)
    if (card := read_card(source)).hub:
        files += hub_files(card.hub)
    if not files:
        raise UserError(f"{source} has no tables such as en/train.tsv for these data.languages.")
    files.sort(key=lambda file: (ROLES.index(file.split), file.language, file.origin))
    ours = source.name in BUNDLED and (source / CARD).exists()
    return Corpus(card=card, files=files, ours=ours)


def used_files(source: Path, data: DataParams | None = None) -> list[Path]:
    """Every file of a corpus that the pipeline uses: its tables, rewrites, card and manifest.

    With `data`, a text or JSON file in the user's own columns or encoding is known for a table.
    """
    if not source.is_dir():
        return [source]
    described = [source / name for name in (CARD, MANIFEST) if (source / name).exists()]
    if source / MANIFEST in described:
        return described
    files, rewrites, _ = find_tables(source, data)
    lists = {file.path.parent / DATASET_DICT for file in files if file.path != source}
    tables = [part for file in files for part in _parts(file.path)]
    return sorted([*described, *rewrites, *filter(Path.exists, lists), *tables])


def _parts(table: Path) -> list[Path]:
    return dataset_files(table) if table.is_dir() else [table]


def _downloaded_files(folder: Path, data: DataParams) -> list[SplitFile]:
    files = []
    for entry in read_manifest(folder):
        split, language = entry.get("split"), entry.get("language")
        if split not in ROLES or not language:
            raise UserError(f"{folder / MANIFEST}: {entry['path']} needs a split and a language.")
        if data.languages == "all" or language in data.languages:
            path = download(entry)
            if split != UNLABELLED:
                check_counts(entry, path)
            files.append(SplitFile(path=path, origin=entry["path"], split=split, language=language))
    return files


def _without_views(tables: list[pd.DataFrame]) -> pd.DataFrame:
    """Join tables, less any that only repeats other languages' rows, as CheckThat!'s do."""
    rows = pd.concat(tables, keys=range(len(tables)))
    known = rows["language"] != UNKNOWN_LANGUAGE
    repeats = ~known & known.groupby(
        [rows["split"], rows["sentence_id"], rows["sentence"]]
    ).transform("any")
    return rows[~repeats.groupby(level=0).transform("all")].droplevel(0)


def _read_split(file: SplitFile, data: DataParams) -> pd.DataFrame:
    if file.split == UNLABELLED and file.path.suffix.lower() == ".txt":
        with reading(file.origin):
            lines = enumerate(map(str.strip, read_lines(file.path, 0, data.encoding)), 1)
            numbered = [(number, line) for number, line in lines if line]
        table = pd.DataFrame(numbered, columns=["sentence_id", "sentence"])
    else:
        labelled = file.split in ("train", "dev", UNSPLIT)
        required = ["sentence", "label"] if labelled else ["sentence"]
        table = read_sentences(file.path, required, file.origin, data)
    if "language" in table:
        table["language"] = table["language"].map(language_code).replace("", file.language)
        unknown = ~table["language"].str.fullmatch(LANGUAGE_CODE)
        refuse_rows(unknown, file.origin, "the language should be a code, such as en")
    else:
        table["language"] = file.language
    if file.split == UNSPLIT and "split" in table:
        table["split"] = table["split"].map(lambda cell: split_of(Path(cell)))
        unknown = ~table["split"].isin(SPLITS)
        refuse_rows(unknown, file.origin, f"the split should be one of {', '.join(SPLITS)}")
    else:
        table["split"] = file.split
    texts = table.reindex(columns=COLUMNS).astype("str").fillna({"article": ""})
    return texts.join(table.filter(VOTES))
