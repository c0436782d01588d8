"""Blank text, pages, and files in and out."""

import csv
import io
import re
import tempfile

import docx
import pytest
from python_calamine import CalamineWorkbook

from support.service import serving
from support.tiny import ROOT

TEXT = "The vote is on Monday. It should be put off. What a farce!"
PAGE = f"<html><body><script>go()</script><article><p>{TEXT}</p></article></body></html>"


@pytest.fixture(scope="module")
def client():
    with serving() as service:
        yield service.client


def word_file(*paragraphs):
    document, file = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(file)
    return file.getvalue()


@pytest.mark.parametrize("blank", ["", " \n\u00a0"])
def test_blank_text_gets_no_label(client, blank):
    found, other = client.post("/predict", json={"sentences": [blank, TEXT]}).json()["predictions"]
    assert found == {"sentence": blank, "label": None, "probability": None}
    assert other["label"] == "SUBJ"
    article = client.post("/article", json={"text": blank}).json()
    assert (article["sentences"], article["opinion_share"]) == ([], None)
    assert client.post("/explain", json={"text": blank}).json() == []
    assert client.post("/predict_subjectivity_on_texts", json={"paragraph": blank}).json() == []
    refused = client.get("/predict_subjectivity", params={"sentence": blank})
    assert (refused.status_code, refused.json()) == (422, {"detail": "The sentence is blank."})
    for format in ("csv", "xlsx", "html"):
        assert client.post(f"/download/{format}", json={"text": blank}).is_success


def test_html_is_a_page_on_our_route_and_text_on_dw_s(client):
    ours = client.post("/article", json={"text": PAGE}).json()
    assert (ours["text"], ours["model"]) == (TEXT, "lexicon <1>")
    assert " ".join(TEXT[s["start"] : s["end"]] for s in ours["sentences"]) == TEXT
    theirs = client.post("/predict_subjectivity_on_texts", json={"paragraph": PAGE}).json()
    assert len(theirs) >= 3
    assert all(PAGE[s["start_index"] : s["end_index"]] == s["sentence"] for s in theirs)


def test_decisive_words_follow_the_threshold(client):
    def decisive(**options):
        words = client.post("/explain", json={"text": "A farce he said", **options}).json()
        return [word["text"] for word in words if word["decisive"]]

    assert (decisive(), decisive(threshold=0.99)) == (["farce"], ["said"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", TEXT.encode("utf-16")),
        ("a.HTML", PAGE.encode()),
        ("a.md", TEXT.replace("farce", "**farce**").encode()),
        ("a.rtf", rb"{\rtf1\ansi %s\par}" % TEXT.encode()),
        ("a.docx", word_file(TEXT)),
        ("../../no suffix", word_file(TEXT)),
        ("a.\0" + "é" * 200, TEXT.encode()),
    ],
    ids=range(7),
)
def test_a_file_gives_its_text_and_is_not_kept(client, name, content, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    answer = client.post("/document", params={"name": name}, content=content)
    assert answer.json()["text"].strip() == TEXT
    assert not [*tmp_path.iterdir()]


NEXIS = ["Vote", "The Daily", "May 4, 2021 Tuesday", "Length: 12 words", "Body", TEXT]
TABLE = (ROOT / "data/starter/en/dev.tsv").read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("many.docx", word_file(*[*NEXIS, "End of Document"] * 2), "several.*summarise"),
        ("rows.tsv", TABLE, "a table.*summarise"),
        ("rows.txt", TABLE, "a table.*summarise"),
        ("rows.xlsx", b"PK\x03\x04", "a table.*summarise"),
        ("rows.txt", b'{"text": "One."}', "JSON"),
        ("pages.zip", b"PK\x03\x04", "an archive.*summarise"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        ("cut.docx", word_file(TEXT)[:500], ""),
        ("old.txt", "Città".encode("cp1252"), "UTF-8"),
    ],
    ids=range(9),
)
def test_other_files_get_a_message_with_their_name(client, name, content, message):
    answer = client.post("/document", params={"name": name}, content=content)
    assert answer.status_code == 422
    assert re.match(f"{name}.*{message}", answer.json()["detail"])


def test_tables_are_at_the_given_threshold_and_hold_no_formula(client):
    body = {"text": f"=SUM(A1) was typed. {TEXT}", "name": "@desk", "threshold": 0.7}
    text = client.post("/download/csv", json=body).content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["label"] for row in rows] == ["OBJ", "OBJ", "OBJ", "SUBJ"]
    assert {row["opinion_share"] for row in rows} == {"0.25"}
    assert not any(cell.startswith(("=", "@")) for row in rows for cell in row.values())

    file = io.BytesIO(client.post("/download/xlsx", json=body).content)
    book = CalamineWorkbook.from_filelike(file)
    header, first, *_ = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert first[header.index("sentence")] == "=SUM(A1) was typed."
    assert client.post("/download/csv", json=body | {"threshold": 2}).status_code == 422
