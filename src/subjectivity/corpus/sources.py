"""A corpus is one table, a folder of tables, or a folder with a manifest of downloads."""

import shutil
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from subjectivity.corpus.card import Card, read_card
from subjectivity.corpus.downloads import MANIFEST, check_counts, download, read_manifest
from subjectivity.corpus.naming import (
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
from subjectivity.corpus.sentences import read_sentences, refuse_rows, sentence_digest
from subjectivity.corpus.splits import assign_splits
from subjectivity.errors import UserError
from subjectivity.files.formats import SUFFIXES, read_lines, tables_in
from subjectivity.files.tables import reading
from subjectivity.schema import LANGUAGE_CODE

COLUMNS = ["split", "language", "sentence_id", "sentence", "label"]
INDEX = "corpus.json"
_UNREAD_TABLES = (".json", ".gz", ".zip", ".bz2", ".xz", ".xlsm", ".xlsb", ".numbers", ".arrow")


class SplitFile(BaseModel):
    """One table of a corpus."""

    path: Path
    origin: str  # what messages call the file
    split: str  # one of `ROLES`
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
        rows = _without_views([_read_split(file, data) for file in self.files])
        rows = self._with_splits(rows, data)[COLUMNS].reset_index(drop=True)
        if data.languages == "all":
            return rows
        if missing := set(data.languages) - set(rows["language"]):
            raise UserError(f"data.languages: {data.source} has no {', '.join(sorted(missing))}.")
        return rows[rows["language"].isin(data.languages)].reset_index(drop=True)

    def _with_splits(self, rows: pd.DataFrame, data: DataParams) -> pd.DataFrame:
        """Deal out the unsplit rows. A corpus without dev gets one from train."""
        present, splits = set(rows["split"]), rows["split"].to_numpy(copy=True)
        if data.split and (UNSPLIT in present or ("train" in present and "dev" not in present)):
            held_out = SPLITS[1:] if present.isdisjoint(SPLITS[1:]) else ["dev"]
            shares = {split: getattr(data.split, split) for split in held_out}
            pool = rows["split"].isin([UNSPLIT, "train"]).to_numpy()
            name = ", ".join(f.origin for f in self.files if f.split in (UNSPLIT, "train"))
            splits[pool] = assign_splits(rows[pool], shares, data.split.seed, name)
        return rows.assign(split=splits).replace({"split": {UNSPLIT: "train", UNLABELLED: "train"}})


def open_corpus(data: DataParams) -> Corpus:
    """Find the corpus's files, and download those that a manifest lists."""
    source = Path(data.source)
    if source.is_file():
        name = Path(source.name)
        role = UNLABELLED if "unlabel" in name.stem.lower() else UNSPLIT
        language = language_of(name, sure=True)
        file = SplitFile(path=source, origin=data.source, split=role, language=language)
        return Corpus(card=Card(name=source.stem), files=[file])
    if not source.is_dir():
        raise UserError(f"The corpus {source} does not exist.")
    files = _downloaded_files(source, data) if (source / MANIFEST).exists() else _own_files(source)
    if not files:
        raise UserError(f"{source} has no tables such as en/train.tsv for these data.languages.")
    files.sort(key=lambda file: (ROLES.index(file.split), file.language, file.origin))
    return Corpus(card=read_card(source), files=files)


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
        if suffix in _UNREAD_TABLES:
            raise UserError(f"{path}: save this table as one of {', '.join(SUFFIXES)}.")
        if twin := files.get(path.with_suffix("")):
            raise UserError(f"{twin.path} and {path} look like one table saved twice. Keep one.")
        language = language_of(relative)
        files[path.with_suffix("")] = SplitFile(
            path=path, origin=str(path), split=split or UNSPLIT, language=language
        )
    unsplit = [file.path for file in files.values() if file.split == UNSPLIT]
    if unsplit and any(file.split in SPLITS for file in files.values()):
        raise UserError(
            f"{unsplit[0]}: the name does not say which split this is, as its neighbours' do. "
            f"Put one of {', '.join(SPLITS)} in it, or move the file out of {folder}."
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
    return rows[~repeats.groupby(level=0).transform("all")].droplevel(0)


def _read_split(file: SplitFile, data: DataParams) -> pd.DataFrame:
    if file.split == UNLABELLED and file.path.suffix.lower() == ".txt":
        with reading(file.origin):
            lines = list(filter(None, map(str.strip, read_lines(file.path))))
        table = pd.DataFrame({"sentence": lines, "sentence_id": map(sentence_digest, lines)})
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
    return table.reindex(columns=[*COLUMNS, "article"]).astype("str")
