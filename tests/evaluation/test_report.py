"""What the report says, and how a real browser shows it."""

import io
import re
from html import unescape

import pandas as pd
import pytest
from pypdf import PdfReader
from sklearn.metrics import f1_score, precision_score, recall_score, roc_auc_score

from subjectivity.corpus.annotators import agreement
from subjectivity.evaluation.agreement import Agreement
from subjectivity.evaluation.curves import tradeoffs
from subjectivity.evaluation.drawing import inline_svg
from subjectivity.evaluation.figures import draw_all
from subjectivity.evaluation.report import scoring_report
from subjectivity.evaluation.statements import tuning_note
from support import tiny
from support.predictions import joined, report, sentences

ARABIC = "هل هذا معقول؟"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b> https://example.org/" + "long" * 40
ROWS = sentences({"ar": 0, "en": 3, "el": 2})
# The elements that reach past the page's edge, or whose content does.
CUT_OFF = """() => [...document.querySelectorAll('body *:not(svg *), svg text')]
  .filter(e => {
    const box = e.getBoundingClientRect(), scrolls = e.matches('div, pre, td');
    return box.left < 0 || box.right > innerWidth || scrolls && e.scrollWidth > e.clientWidth + 1;
  }).map(e => e.outerHTML.slice(0, 80))"""


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html.partition("<body>")[2])).split())


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """A report with every section. The surest errors in Arabic and English are awkward text."""
    rows = ROWS.copy()
    for language, text in (("ar", ARABIC), ("en", MARKUP)):
        first = rows.query(f"split == 'test' and language == '{language}'").index[0]
        rows.loc[first, ["sentence", "probability"]] = text, 0.001
    file = tmp_path_factory.mktemp("report") / "report.html"
    html = report(
        rows,
        lambda tables: {name: inline_svg(figure) for name, figure in draw_all(tables)},
        alpha=0.6,
        annotated=True,
        models=["pooled", "en", "without-el"],
    )
    file.write_text(html, "utf-8")
    return file.as_uri()


def test_the_report_stands_alone_keeps_text_as_text_and_follows_the_theme(full, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(full)
    assert requests == [full]
    assert page.locator("figure svg").count() == 10
    assert page.locator("img, .sentence b").count() == 0
    assert page.get_by_text(MARKUP).first.is_visible()
    direction = page.get_by_text(ARABIC).first.evaluate("cell => getComputedStyle(cell).direction")
    assert direction == "rtl"
    # With two examples for three languages, and the two surest errors elsewhere.
    languages = page.locator(".confident .language").all_inner_texts()
    assert sorted(languages) == ["Arabic", "English", "Greek"]

    def is_light(selector, part):
        colour = page.locator(selector).first.evaluate(f"e => getComputedStyle(e).{part}")
        return sum(map(int, re.findall(r"\d+", colour)[:3])) > 384

    for media, scheme in (("screen", "light"), ("screen", "dark"), ("print", "dark")):
        page.emulate_media(media=media, color_scheme=scheme)
        dark = (media, scheme) == ("screen", "dark")
        assert is_light("body", "backgroundColor") != dark
        assert is_light("p:not(.quiet)", "color") == is_light("svg text", "fill") == dark


def test_all_of_it_fits_a_phone_and_a_sheet_of_paper(full, page):
    page.goto(full)
    printed = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    assert "drop_leaks" in "".join(sheet.extract_text() for sheet in printed[-5:])  # it is folded

    page.evaluate("document.querySelectorAll('details').forEach(e => e.open = true)")
    screens = [("screen", width) for width in (320, 390, 834, 1060)]
    for media, width in [*screens, ("print", 640)]:
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(CUT_OFF) == [], (media, width)
        heights = "all => all.map(e => e.getBoundingClientRect().height)"
        assert min(page.locator("svg text").evaluate_all(heights)) >= 8


def test_the_stage_s_report_has_the_headline_of_the_metrics(reproduced):
    text = text_of((reproduced.root / "reports/report.html").read_text("utf-8"))
    score = reproduced.json("metrics/scores.json")["dev_test"]["macro_f1"]
    assert f"Macro-F1 on dev-test {score:.3f}" in text
    assert "the mean of the scores in English and German, from 36 sentences" in text
    assert "Dev chose the calibration and the threshold, so" in text
    for absent in ("Krippendorff", "Model-labelled scores", "had learnt", "too few"):
        assert absent not in text


def test_the_headline_names_what_it_counts_together_and_leaves_out():
    rows = pd.concat(
        [sentences({"en": 2, "de": 2}, ["dev"])[:-5], sentences({"it": 40}, ["dev"], 3)],
        ignore_index=True,
    )
    text = text_of(report(rows, seen=[rows["sentence"][10]]))
    assert "from dev, since no held-out split was scored" in text
    assert "the mean of the scores in English and German, from 117 sentences" in text
    assert re.search("Italian has too few sentences .*? count with the English ones", text)
    assert "had learnt: 1 in all splits" in text
    assert "There is no error in Italian." in text


@pytest.mark.parametrize(
    ("changes", "epochs", "expected"),
    [
        ({}, 2, "Dev chose the calibration and the threshold, so"),
        ({"train": {"keep": "best", "threshold": 0.5}}, 2, "the epoch and the calibration, so"),
        ({"train": {"epochs": 9}}, 5, "the epoch, the calibration and the threshold, so"),
        ({"train": {"keep": "best"}, "model": {"kind": "svm"}}, 0, "Dev chose the calibration"),
        ({"train": {"calibrate": False, "threshold": 0.5}}, 2, "Dev chose neither"),
        ({"members": {"a": {"train": {"keep": "best"}}}}, 2, "Dev chose the epoch"),
        ({}, 2, "Its sentences in Greek had no part"),  # it was not trained on them
        ({"loss": {"language_shares": {"ar": 1.0}}}, 2, "in Arabic and Greek had no part"),
        ({"loss": {"language_shares": {"ar": 1.0, "en": 1.0}}}, 2, "in Greek had no part"),
        (
            {"models": ["pooled", "en"], "variants": {"en": {"train": {"calibrate": False}}}},
            2,
            "the calibration and the threshold of pooled; the threshold of en, so",
        ),
    ],
)
def test_what_dev_chose(changes, epochs, expected):
    params = tiny.params({"train": {"epochs": 2, "keep": "last"}}, changes)
    member = next(iter(params.members), None)
    curves = pd.DataFrame({"model": "pooled", "member": [member] * epochs}, dtype="str")
    models = {name: params.of(name) for name in params.models}
    assert expected in tuning_note(models, curves, joined(ROWS, params.models))


def test_the_table_of_thresholds_is_right():
    rows = joined(ROWS).assign(threshold=0.45, probability=lambda r: r["probability"].clip(0, 0.9))
    rows["label"] = (rows["probability"] > 0.45).map({True: "SUBJ", False: "OBJ"})
    table, is_subj = tradeoffs(rows).set_index("threshold"), rows["gold"] == "SUBJ"
    assert list(table.index[table["used"]]) == [0.45]
    for threshold in (0.1, 0.45, 0.8):
        called = rows["probability"] > threshold
        expected = [precision_score(is_subj, called), recall_score(is_subj, called), called.sum()]
        assert table.loc[threshold].tolist()[:3] == pytest.approx(expected)
    assert table.loc[0.95].isna().tolist() == [True, False, False, False]  # none is called


def test_alpha_is_told_as_the_score_of_one_annotator_against_another():
    first, second = ROWS["label"] == "SUBJ", ROWS["probability"] > 0.5
    votes = first.astype(int) + second
    alpha = agreement(pd.DataFrame({"subj_votes": votes, "obj_votes": 2 - votes}))
    text = text_of(report(ROWS, alpha=alpha))
    assert f"alpha of {alpha:.2f}" in text
    assert f"macro-F1 of about {f1_score(first, second, average='macro'):.2f}" in text


def test_model_labelled_scores_stand_beside_the_corpus_s_own_labels():
    own = ROWS.assign(soft_label=ROWS["probability"].round(1))  # with ties
    others = [own.assign(label=None), own.assign(corpus="extra", label="OBJ")]
    found = Agreement.of(
        pd.concat([own, *others, own[1:2].assign(language="it")], ignore_index=True)
    )
    table, english = found.table.set_index("language"), own.query("language == 'en'")
    is_subj, scores = english["label"] == "SUBJ", english["soft_label"]
    expected = [180, roc_auc_score(is_subj, scores), (is_subj == (scores > 0.5)).mean()]
    assert table.loc["en"].tolist() == pytest.approx(expected)
    assert pd.isna(table.at["it", "auc"])  # it has one label

    text = text_of(report(ROWS, annotated=True))
    assert "In Arabic, the scores and the labels agree little better than chance" in text
    surest = (english["probability"] - is_subj).abs().idxmax()
    assert english["sentence"][surest] in text.partition("The strongest disagreements")[2]


def test_predictions_from_no_run_get_a_report_outside_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = joined(sentences({"und": 2}, ["test"]), ["<ours>", "theirs"])
    rows = rows.drop(columns=["split", "serves", "zero_shot", "seen"])
    theirs = rows["model"] == "theirs"
    rows.loc[theirs, "label"] = rows["gold"]
    rows.loc[theirs, "threshold"] = [0.4, 0.6] * 30  # as in folds
    html = scoring_report(rows, "Mine & <yours>", ["A <note>."])
    ours, others = text_of(html).split("Scores of theirs")
    score = f1_score(rows["gold"][~theirs], rows["label"][~theirs], average="macro")
    for expected in ("Mine & <yours>", "A <note>.", f"of <ours> {score:.3f}", "cue question"):
        assert expected in ours
    assert "the threshold that was used" in ours
    assert "the threshold that was used" not in others
    assert "The errors of theirs: 0" in others
