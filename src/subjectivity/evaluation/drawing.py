"""The style of our figures, and their files, which are the same bytes on every run."""

import atexit
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, fontManager

from subjectivity.files.outputs import write_bytes

Format = Literal["svg", "png", "pdf"]

COLUMN = 3.3  # inches: the width of a column in a paper, and about that of a phone
INK, ACCENT = "#1c2430", "#b4530a"
# For several series. Each shows on a light page and on a dark one.
PALETTE = (ACCENT, "#3b82c4", "#2a9d78", "#8d6bc4", "#8a94a1", "#c9a400", "#d0608f", "#52b7cf")
FORMATS: tuple[Format, ...] = ("svg", "png", "pdf")

_FONT = "DejaVu Sans"  # it comes with matplotlib, so every machine draws the same
_STYLE: dict[str, Any] = {
    "font.family": ["sans-serif", _FONT],
    "font.sans-serif": [_FONT],
    "font.size": 8,
    "text.parse_math": False,  # a name with two dollar signs is no formula
    "text.color": INK,
    "axes.edgecolor": INK,
    "axes.labelcolor": INK,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": INK,
    "ytick.color": INK,
    "grid.color": INK,
    "grid.alpha": 0.15,
    "grid.linewidth": 0.6,
    "lines.linewidth": 1.2,
    "lines.markersize": 3.5,
    "legend.frameon": False,
    "svg.fonttype": "none",  # text stays text, which a browser can set in any script
    "svg.hashsalt": "subjectivity",
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "savefig.dpi": 300,
}
_UNDATED: dict[str, dict[str, None]] = {
    "svg": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    "png": dict.fromkeys(["Software"]),
    "pdf": dict.fromkeys(["CreationDate", "Creator", "Producer"]),
}


@contextmanager
def new_figure(
    height: float, width: float = COLUMN, layout: Literal["constrained"] | None = "constrained"
) -> Iterator[Figure]:
    """A figure of a size in inches. Draw it within the block, where our style holds."""
    with _styled():
        yield Figure((width, height), layout=layout)


def figure_bytes(figure: Figure, form: Format) -> bytes:
    """The content of a figure's file."""
    file = io.BytesIO()
    with _styled():
        if form == "pdf":
            matplotlib.rcParams["font.sans-serif"] = [_latin_font().name]
        figure.savefig(file, format=form, metadata=_UNDATED[form], transparent=form == "svg")
    return file.getvalue()


def save_figure(figure: Figure, stem: Path) -> str:
    """Write a figure in each format, and return its `inline_svg`."""
    contents = {form: figure_bytes(figure, form) for form in FORMATS}
    for form, content in contents.items():
        write_bytes(content, stem.with_suffix(f".{form}"))
    return _inline(contents["svg"].decode())


def inline_svg(figure: Figure) -> str:
    """A figure for a page. It takes the page's colour of text, and its `--accent`."""
    return _inline(figure_bytes(figure, "svg").decode())


def _inline(svg: str) -> str:
    def fit(tag: re.Match[str]) -> str:
        plain = re.sub(r' xmlns(:\w+)?="[^"]*"| id="\w+\.?\w*_\d+"', "", tag[0])
        return plain.replace(INK, "currentColor").replace(ACCENT, f"var(--accent, {ACCENT})")

    svg = re.sub(r"<defs>\s*<style.*?</defs>", "", svg[svg.index("<svg") :], count=1, flags=re.S)
    return re.sub(r"<[^>]*>", fit, svg)


@cache
def _latin_font() -> FontEntry:
    """The Latin part of our font. Each PDF embeds its own letters, slowly if from the whole."""
    from fontTools import subset

    options = subset.Options(legacy_kern=True)
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "MATH", "FFTM"]
    font = subset.load_font(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[*range(0x20, 0x100), ord("\N{MINUS SIGN}")])
    subsetter.subset(font)
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    entry = FontEntry(str(Path(folder.name, "latin.ttf")), name=f"{_FONT} Latin")
    subset.save_font(font, entry.fname, options)
    fontManager.ttflist.append(entry)
    return entry


@contextmanager
def _styled() -> Iterator[None]:
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield
