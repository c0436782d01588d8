"""The figures' files."""

import io

import pandas as pd
import pytest
from pypdf import PdfReader

from subjectivity.evaluation.drawing import figure_bytes, save_figure
from subjectivity.evaluation.figures import draw, draw_all
from support.predictions import report, sentences

CATEGORIES = pd.DataFrame({"language": "uk", "category": ["іронія", "$5 or $6"], "errors": [3, 1]})
REWRITES = pd.DataFrame({"style": ["partisan"], "kept": 5, "rejected": 1, "repetition": 0.1})
SWEEP = pd.DataFrame(
    [
        (f"model.backbone=FacebookAI/xlm-roberta-base loss.gamma={gamma}", split, score)
        for gamma in (0, 2)
        for split in ("dev", "dev_test", "test")
        for score in (0.7, 0.75)
    ],
    columns=["setting", "split", "macro_f1"],
)


def test_a_figure_s_files_suit_a_column_and_repeat(tmp_path, monkeypatch, caplog):
    contents = []
    for run, clock in enumerate(("1000000000", "2000000000")):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", clock)  # which matplotlib takes for the time
        save_figure(draw("categories", CATEGORIES), tmp_path / f"{run}/figure")
        contents.append({file.suffix: file.read_bytes() for file in tmp_path.glob(f"{run}/*")})
    assert contents[0] == contents[1]
    assert not caplog.text  # where matplotlib would tell of a font that it lacks
    assert set(contents[0]) == {".svg", ".png", ".pdf"}
    assert int.from_bytes(contents[0][".png"][16:20]) == 990  # 3.3 inches at 300 dpi

    (sheet,) = PdfReader(io.BytesIO(contents[0][".pdf"])).pages
    assert sheet.mediabox.width == pytest.approx(3.3 * 72)
    assert {font.get_object()["/Subtype"] for font in sheet["/Resources"]["/Font"].values()} == {
        "/Type0"
    }
    for word in ("$5 or $6", "Ukrainian", "іронія"):
        assert word in sheet.extract_text()


def test_every_figure_keeps_its_text_inside_it():
    tables = {}
    skills = dict.fromkeys(["ar", "bg", "de", "el", "en", "uk", "und"], 2)
    report(sentences(skills, size=20), lambda found: tables.update(found) or {})
    tables |= {"categories": CATEGORIES, "rewrites": REWRITES.assign(cut_off=1), "sweep": SWEEP}
    figures = dict(draw_all(tables))
    assert len(figures) == 13
    for name, figure in figures.items():
        figure.draw_without_rendering()
        inches = figure.get_tightbbox()
        assert min(inches.min) >= 0, name
        assert (inches.max <= figure.get_size_inches()).all(), name


def test_the_confusion_matrix_has_a_row_for_each_actual_label():
    pairs = [("OBJ", "OBJ")] * 3 + [("OBJ", "SUBJ")] * 2 + [("SUBJ", "SUBJ")]
    table = pd.DataFrame(pairs, columns=["actual", "predicted"]).assign(language="de")
    figure = draw("confusion", table)
    assert b">German<" in figure_bytes(figure, "svg")
    (axes,) = figure.axes
    x, y = (
        dict(zip(a.get_ticklocs(), a.get_ticklabels(), strict=True))
        for a in (axes.xaxis, axes.yaxis)
    )
    cells = {
        (y[at[1]].get_text(), x[at[0]].get_text()): int(text.get_text())
        for text in axes.texts
        if text.get_text().isdigit() and (at := text.get_position())
    }
    assert cells == {("OBJ", "OBJ"): 3, ("OBJ", "SUBJ"): 2, ("SUBJ", "OBJ"): 0, ("SUBJ", "SUBJ"): 1}
