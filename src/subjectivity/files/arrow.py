"""The rows of Parquet files, and of the folders that `datasets` writes with `save_to_disk`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from subjectivity.errors import UserError
from subjectivity.files.formats import PARQUET_BATCH, Row

if TYPE_CHECKING:
    import pyarrow as pa

STATE, INFO, DATASET_DICT = "state.json", "dataset_info.json", "dataset_dict.json"
NO_CLASS = -1  # the number of a row without a label


class ClassName(str):
    """A cell of a `ClassLabel` column: its name, and its number in a column of integers."""

    number: int

    def __new__(cls, name: str, number: int = NO_CLASS) -> Self:
        """The name of the class with this number."""
        cell = super().__new__(cls, name)
        cell.number = number
        return cell

    def __index__(self) -> int:
        return self.number


def is_dataset(path: Path) -> bool:
    """Whether this is the folder of one saved `Dataset`."""
    return (path / STATE).is_file() and (path / INFO).is_file()


def dataset_files(folder: Path) -> list[Path]:
    """The files of a saved `Dataset`, without those that `map` has cached beside them."""
    shards = _listed(folder / STATE, "_data_files")
    return [folder / name for name in (INFO, STATE, *(Path(s["filename"]).name for s in shards))]


def dataset_splits(folder: Path) -> list[str] | None:
    """The splits of a saved `DatasetDict`, if the folder is one."""
    return _listed(folder / DATASET_DICT, "splits") if (folder / DATASET_DICT).is_file() else None


def parquet_rows(path: Path) -> Iterator[Row]:
    """The header and the rows of a Parquet file."""
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path, pre_buffer=False, buffer_size=2**20) as file:
        yield from _rows(file.schema_arrow, file.iter_batches(PARQUET_BATCH))


def dataset_rows(folder: Path) -> Iterator[Row]:
    """The header and the rows of a saved `Dataset`."""
    from datasets import Dataset

    try:
        dataset = Dataset.load_from_disk(folder.resolve())
    except (LookupError, TypeError) as error:
        raise UserError(f"datasets cannot open this folder: {error!r}") from error
    yield from _rows(dataset.features.arrow_schema, dataset.data.to_batches(PARQUET_BATCH))


def _listed(path: Path, key: str) -> list[Any]:
    try:
        return list(json.loads(path.read_bytes())[key])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise UserError(f"{path} is damaged: {error!r}") from error


def _rows(schema: "pa.Schema", batches: Iterable["pa.RecordBatch"]) -> Iterator[Row]:
    classes = _classes(schema)

    def cells(name: str, column: "pa.Array") -> list[Any]:
        values: list[Any] = column.to_pylist()
        try:
            return [classes[name][value] for value in values] if name in classes else values
        except KeyError as error:
            raise UserError(f"the column {name} has class {error}, which has no name.") from None

    yield 0, schema.names
    columns = (map(cells, schema.names, batch.columns) for batch in batches)
    yield from enumerate((list(row) for some in columns for row in zip(*some, strict=True)), 1)


def _classes(schema: "pa.Schema") -> dict[str, dict[int | None, ClassName | None]]:
    """What the numbers of each `ClassLabel` column stand for. `datasets` notes it in the schema."""
    from pyarrow.types import is_integer

    noted = json.loads((schema.metadata or {}).get(b"huggingface", "{}"))
    features = noted.get("info", {}).get("features") or {}
    classes: dict[str, dict[int | None, ClassName | None]] = {}
    for field in schema:
        feature = features.get(field.name)
        if is_integer(field.type) and isinstance(feature, dict) and feature.get("names"):
            classes[field.name] = {n: ClassName(name, n) for n, name in enumerate(feature["names"])}
            classes[field.name].update({None: None, NO_CLASS: None})
    return classes
