"""Every path that a stage reads or writes, from the project's top folder. dvc.yaml lists them."""

from pathlib import Path

from subjectivity.corpus.naming import RECORD

PARAMS = Path("params.yaml")
SPLITS = RECORD
INTERIM = Path("interim")

FETCHED = INTERIM / "fetched"
FETCHED_SOURCE = FETCHED / "source"
HELD_OUT_LABELS = INTERIM / "held_out_labels.parquet"
CARD = INTERIM / "card.json"
AGREEMENT = INTERIM / "agreement.json"
REWRITES = INTERIM / "rewrites.parquet"
RESPONSES = INTERIM / "responses.json"
ANNOTATE_RESPONSES = INTERIM / "annotate_responses.json"
BACKBONES = INTERIM / "backbones"

# What a model takes over from earlier stages. It is one folder, since most of them are optional.
INHERITED = INTERIM / "inherited"
CREDITS = INHERITED / "credits.json"
START = INHERITED / "start"
ANNOTATED = INHERITED / "annotated/rows.parquet"
ANNOTATE_CREDITS = INHERITED / "annotated/credits.json"

HEADLINES = Path("metrics/scores.json")
PLOTS = Path("plots")
REPORT = Path("reports/report.html")
FIGURES = Path("reports/figures")
TRACKS = Path("reports/tracks")
ERRORS = Path("reports/errors.parquet")
SENTENCES = Path("reports/sentences.parquet")


def fetched_extra(source: str) -> Path:
    """The files of an entry of `data.extra`. The underscore keeps `..` inside the folder."""
    return FETCHED / f"_{source}.corpus"


def prepared(split: str) -> Path:
    """The normalised rows of a split."""
    return INTERIM / f"prepared/{split}.parquet"


def augmented(name: str) -> Path:
    """The training rows of an entry of `models`."""
    return INTERIM / f"augmented/{name}.parquet"


def teacher(name: str) -> Path:
    """The folder of an entry of `teachers`."""
    return INTERIM / "teachers" / name


def soft_labels(name: str) -> Path:
    """A teacher's probabilities for the training rows."""
    return INHERITED / f"soft_labels/{name}.parquet"


def model(name: str) -> Path:
    """The folder of an entry of `models`."""
    return Path("models", name)


def curve(name: str) -> Path:
    """A model's loss and dev score after each epoch."""
    return INTERIM / f"curves/{name}.csv"


def predictions(name: str) -> Path:
    """A model's probabilities for the dev and held-out rows."""
    return Path(f"predictions/{name}.parquet")


def plot(name: str) -> Path:
    """The table behind a chart."""
    return PLOTS / f"{name}.csv"


def is_project(folder: Path) -> bool:
    """Whether this is a project's top folder."""
    return (folder / "dvc.yaml").is_file() and (folder / "stages").is_dir()
