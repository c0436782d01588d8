"""Tables of articles as scrapers, feeds and news APIs write them."""

import json
from pathlib import Path

import pandas as pd
import pytest

STORY = "The bank was late. They should resign. It rained."
HTML = "<p>The bank was late.</p><p>They should <a href='/x'>resign</a>.</p><p>It rained.</p>"


def records(*rows):
    Path("in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return "in.jsonl"


@pytest.mark.parametrize("text", [HTML, ["The bank was late.", "They should resign. It rained."]])
def test_a_cell_of_html_or_of_paragraphs_is_its_article(run, calls, text):
    table = records({"text": text}, {"text": text}, {"text": "<div><img src='a'></div>"})
    (row,) = run("summarise", table).rows
    assert (row["articles"], row["sentences"], row["opinion_share"]) == ("2", "6", "0.333333")
    run("predict", table, "--per-sentence", "-o", "sentences.csv")
    assert " ".join(pd.read_csv("sentences.csv")["sentence"][:3]) == STORY
    run("predict", table, "-o", "out.jsonl")
    assert json.loads(Path("out.jsonl").read_text().splitlines()[0])["text"] == text


def test_html_that_is_typed_is_read_as_a_page(run, calls):
    assert " ".join(row["sentence"] for row in run("predict", "--text", HTML).rows) == STORY


@pytest.mark.parametrize(
    ("other", "published"),
    [
        ("scrape_date", "article_date"),
        ("date_download", "date_publish"),
        ("date_modified", "Erscheinungsdatum"),
        ("timestamp", "date_published"),
        ("event_date", "webPublicationDate"),
        ("date", "publication_date"),
        ("time", "month"),
    ],
)
def test_the_month_is_that_of_publication(run, calls, other, published):
    table = records({other: "2025-01-01", published: "2024-02", "text": STORY})
    assert run("summarise", table, "--by", "month").rows[0]["month"] == "2024-02"


def test_the_day_of_a_download_is_no_date_of_publication(run, calls):
    table = records({"crawl_date": "2025-01-01", "text": STORY})
    assert "--date-column" in run("summarise", table, "--by", "month", fails=True).error
    ran = run("summarise", table, "--by", "month", "--date-column", "crawl_date")
    assert ran.rows[0]["month"] == "2025-01"


@pytest.mark.parametrize(
    "outlet",
    [
        {"source.name": "Post"},
        {"source_domain": "Post"},
        {"News Outlet": "Post"},
        {"source_url": "https://example.org/a", "publicationName": "Post"},
        {"source": {"id": None, "name": "Post"}},
    ],
)
def test_the_outlet_is_found(run, calls, outlet):
    ran = run("summarise", records(outlet | {"text": STORY}), "--by", "outlet")
    assert ran.rows[0]["outlet"] == "Post"


def test_a_report_by_file_does_not_tell_where_the_files_lie(run, calls, tmp_path):
    files = [tmp_path / outlet / "story.txt" for outlet in ("post", "times")]
    for file in files:
        file.parent.mkdir()
        file.write_text(STORY)
    run("summarise", *files, "--by", "file", "-o", "report.html")
    report = Path("report.html").read_text("utf-8")
    assert tmp_path.name not in report
    assert "post/story.txt" in report
    assert "times/story.txt" in report
