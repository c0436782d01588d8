"""`predict` on tables of articles, documents, folders and zips."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pandas as pd
import pytest

from subjectivity.files.columns import Columns
from subjectivity.prediction import inputs
from subjectivity.prediction.inputs import open_text_table, passages
from support.command import COMMAND
from support.tiny import ROOT

TABLES = ROOT / "tests/inputs/tables"
ARTICLES = ROOT / "tests/inputs/articles/table-of-articles.csv"
ARTICLE = "The bank was late. They should resign. The vote is on Monday."


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content, "utf-8")


@pytest.mark.parametrize(
    ("name", "options", "count"),
    [
        *[(name, [], 24) for name in ("no-header.csv", "records.json", "doccano.jsonl")],
        *[(name, [], 24) for name in ("label-and-prediction.csv", "annotator-columns.csv")],
        *[(name, [], 24) for name in ("article-column.csv", "four-unknown-labels.csv")],
        ("label-studio.json", [], 24),
        ("three-annotators.csv", [], 72),
        ("cell-named-text.csv", ["-S", "data.columns.sentence=Satz"], 24),
        ("excel-italian.csv", ["--encoding", "cp1252"], 2),
    ],
)
def test_tables_as_people_have_them(run, calls, name, options, count):
    run("predict", TABLES / name, *options, "-o", "out.csv")
    table = pd.read_csv("out.csv")
    assert len(table) == count == sum(calls)
    assert (table["probability"] > 0.5).sum() == Path("out.csv").read_text("utf-8").count("should")


def test_a_project_s_columns_and_encoding_are_used(run):
    shutil.copy(ROOT / "dvc.yaml", ".")
    Path("stages").mkdir()
    data = "{source: a.csv, languages: all, columns: {sentence: Frase}, encoding: cp1252}"
    write({"params.yaml": f"data: {data}"})
    Path("a.csv").write_text("text;Frase\n;La città è pronta.\n", "cp1252")
    (row,) = run("predict", "a.csv").rows
    assert row["Frase"] == "La città è pronta."
    assert row["label"]


def test_a_table_of_articles_comes_back_row_for_row(run, calls):
    ran = run("predict", ARTICLES)
    assert "read as an article" in ran.log
    assert list(ran.rows[0]) == ["id", "outlet", "date", "text", "sentences", "opinion_share"]
    assert [int(row["sentences"]) for row in ran.rows] == [5, 7, 5, 7, 5, 7]
    assert float(ran.rows[1]["opinion_share"]) == pytest.approx(1 / 7, abs=1e-6)
    assert calls == [36]

    sentences = run("predict", ARTICLES, "--per-sentence").rows
    assert len(sentences) == 36
    assert [(r["id"], r["sentence"]) for r in sentences if r["label"] == "SUBJ"] == [
        ("2", "The mayor should resign at once.")
    ]
    assert "label" in run("predict", ARTICLES, "--rows", "sentences").rows[0]


def test_an_empty_article_has_no_share_and_types_stay(run, calls):
    pd.DataFrame({"text": ["They should. Go now.", None], "n": [1, 2]}).to_parquet("in.parquet")
    run("predict", "in.parquet", "--rows", "articles", "-o", "out.parquet")
    table = pd.read_parquet("out.parquet")
    assert list(table["sentences"]) == [2, 0]
    assert list(table["opinion_share"].isna()) == [False, True]


def test_the_benchmark_s_files_stay_sentences(mirror):
    files = sorted(mirror.glob("checkthat*/*/*.tsv"))
    assert len(files) > 40
    for file in files:
        assert not open_text_table(file, Columns(["sentence"]), "", None).has_articles, file


def test_only_a_composed_table_guards_against_formulas(run):
    write({"a.txt": "=1+1 is two.", "a.csv": "text\n=1+1 is two.\n"})
    assert run("predict", "a.txt").rows[0]["sentence"] == "'=1+1 is two."
    assert run("predict", "a.csv").rows[0]["text"] == "=1+1 is two."


def test_each_table_is_opened_once(run, monkeypatch):
    write({"a.csv": "text\nOne.\n", "b.csv": "text\nTwo.\n", "c.csv": "text,n\nThree.,3\n"})
    opened, real = [], inputs.open_table
    monkeypatch.setattr(inputs, "open_table", lambda *a: opened.append(a[2]) or real(*a))
    ran = run("predict", "a.csv", "b.csv", "c.csv", fails=True)
    assert opened == ["a.csv", "b.csv", "c.csv"]
    assert [row["text"] for row in ran.rows] == ["One.", "Two."]
    assert "c.csv gives other columns" in ran.error


def test_folders_and_zips_give_one_table_and_share_batches(run, calls, monkeypatch):
    write({f"in/{n}.txt": ARTICLE for n in range(20)} | {"in/bad.pdf": "x", "in/photo.jpg": "x"})
    with ZipFile("in/more.zip", "w") as archive:
        archive.writestr("a.md", f"# Title\n\n{ARTICLE}")
    ran = run("predict", "in", fails=True)
    assert len(ran.rows) == 64
    assert calls == [64]
    assert ran.rows[-1]["source"] == "in/more.zip/a.md"
    assert "in/bad.pdf" in ran.error
    assert "photo.jpg is left out" in ran.log

    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO(Path("in/more.zip").read_bytes()))
    )
    assert len(run("predict").rows) == 4


def test_passages_are_the_sentences_of_any_input(tmp_path):
    (tmp_path / "a.txt").write_text(ARTICLE)
    (tmp_path / "b.csv").write_text("text,lang,article\nOne. Two.,en,7\n,en,8\n")
    shutil.copy(ARTICLES, tmp_path / "c.csv")
    found = list(passages(tmp_path, Columns(["sentence"])))
    assert [len(passage.sentences) for passage in found] == [3, 1, 5, 7, 5, 7, 5, 7]
    assert (found[1].language, found[1].article) == ("en", "7")


def test_a_folder_gives_a_file_for_each_of_its_own(run, calls):
    write({"in/table.txt": "text\nOne.\nTwo.\n", "far/t.csv": "text\nOne.\n", "in/bad.csv": ""})
    write({f"in/pages/{n}.txt": ARTICLE for n in range(5)})
    os.symlink("../far/t.csv", "in/link.csv")
    os.symlink("../far", "in/linked")
    os.symlink("gone.csv", "in/broken.csv")
    with ZipFile("in/more.zip", "w") as archive:
        archive.writestr("a.txt", ARTICLE)
    ran = run("predict", "in", "-o", "out", fails=True)
    assert "bad.csv" in ran.error
    assert "broken.csv" in ran.error
    assert sorted(calls) == [1, 1, 2, 3, 15]
    lines = {"table.txt": 3, "link.csv": 2, "linked/t.csv": 2, "more.zip.tsv": 4}
    for name, count in (lines | {"pages/4.txt.tsv": 4}).items():
        assert len(Path("out", name).read_text().splitlines()) == count
    assert run("predict", "in", "-o", "out", fails=True).log.count("skipped") == 9


@pytest.mark.parametrize(
    ("links", "output", "message"),
    [
        ({}, "top/in/out", "overlap"),
        ({}, "top", "overlap"),
        ({"out": "top/in"}, "out", "overlap"),
        ({"out/a.csv": "top/in/a.csv"}, "out", "leads to the input"),
        ({"out/in": "top/in"}, "out", "leads to the input"),
        ({"top/in/b.csv": "kept/b.csv"}, "kept", "leads into"),
        ({"top/in/b.csv": "kept/b.csv"}, "kept/b.csv", "is the input"),
        ({"top/in/c.ndjson": "kept/c", "top/in/c.ndjson.jsonl": "kept/c"}, "out", "both become"),
        ({}, "top/in/a.csv", "lies in the input"),
    ],
)
def test_no_output_replaces_an_input(run, links, output, message):
    files = dict.fromkeys(["top/in/a.csv", "top/in/in/a.csv", "kept/b.csv"], "text\nOne.\n")
    write(files | {"kept/c": '{"text": "One."}'})
    for link, target in links.items():
        Path(link).parent.mkdir(exist_ok=True)
        Path(link).symlink_to(Path(target).absolute())
    assert message in run("predict", "top/in", "-o", output, fails=True).error
    assert {name: Path(name).read_text() for name in files} == files


def test_the_shaded_article_in_a_browser(run, calls, page):
    arabic = "BBC قالت الحكومة إن الميزانية الجديدة ستدخل حيز التنفيذ."
    write({"a.txt": f"It is late. They should <img src=x> resign.\n\n{arabic}"})
    run("predict", "a.txt", "-o", "a.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(Path("a.html").resolve().as_uri())
    assert page.locator("article mark").all_inner_texts() == ["They should <img src=x> resign."]
    assert [p.get_attribute("dir") for p in page.locator(".text p").all()] == ["ltr", "rtl"]
    assert "33% opinion" in page.inner_text("article")
    assert "exported" in page.inner_text("footer")
    assert len(requests) == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_and_a_closed_pipe_end_without_a_traceback():
    def error_with(stdout):
        command = [COMMAND, "cache"]  # its few lines are still in the buffer when it returns
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, env=env)
        assert done.returncode == 1
        return done.stderr

    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with open("/dev/full", "w") as full:
        assert error_with(full) == "Error: [Errno 28] No space left on device\n"
    reader, writer = os.pipe()
    os.close(reader)
    assert error_with(writer) == ""
