"""The `summarise` command, and its report in a browser."""

import subprocess
import tracemalloc
from pathlib import Path
from threading import Timer
from zipfile import ZipFile

import pandas as pd
import pytest
from distributed import LocalCluster

from subjectivity.evaluation.drawing import figure_bytes, new_figure
from subjectivity.models.model import Model
from subjectivity.prediction import cluster as clusters
from subjectivity.prediction.summary import counting
from support.command import COMMAND, client_of, free_port
from support.tiny import ROOT

EXAMPLE = ROOT / "data/example/articles.csv"
FACT, VIEW = "The bank was late. ", "They should resign. "
PAGE = """<html><head><meta property="og:site_name" content="Harbour Post">
<meta property="article:published_time" content="2024-03-05"></head>
<body><article><p>{}</p></article></body></html>"""


def table(rows, columns=("Source", "Published", "text"), name="in.csv"):
    pd.DataFrame(rows, columns=columns).to_csv(name, index=False)
    return name


def cells(ran, *names):
    return [tuple(row[name] for name in names) for row in ran.rows]


@pytest.fixture
def cluster():
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "protocol": "tcp",
        "processes": False,
    }
    with LocalCluster(n_workers=1, threads_per_worker=2, **options) as cluster:
        yield cluster


def test_groups_by_outlet_and_month(run, calls):
    rows = [
        ["Post", "13/02/2024", FACT * 3 + VIEW],
        [" post ", "01/02/2024", FACT * 6],
        ["Post", "3. März 2024", VIEW * 3],
        ["", "soon", FACT * 3],
        ["Post", "2024-02-01", ""],
    ]
    ran = run("summarise", table(rows), "--by", "outlet", "--by", "month")
    assert list(ran.rows[0])[2:] == ["articles", "sentences", "opinion_share", "low", "high"]
    assert cells(ran, "outlet", "month", "articles", "sentences", "opinion_share") == [
        ("Post", "2024-02", "2", "10", "0.1"),
        ("Post", "2024-03", "1", "3", "1"),
        ("(unknown)", "(unknown)", "1", "3", "0"),
    ]
    assert all(float(row["high"]) - float(row["low"]) > 0.4 for row in ran.rows)
    assert "line 5: 'soon'" in ran.log
    assert calls == [16]
    assert cells(run("summarise", "in.csv"), "articles", "sentences") == [("4", "16")]
    assert len(run("summarise", "in.csv", "--by", "SOURCE").rows) == 2
    assert "Source, Published, text" in run("summarise", "in.csv", "--by", "x", fails=True).error


def test_an_ambiguous_date_is_a_message(run, calls):
    arguments = ["summarise", table([["Post", "01/02/2024", FACT * 3]]), "--by", "month"]
    assert "in.csv: line 2: the date 01/02/2024" in run(*arguments, fails=True).error
    assert cells(run(*arguments, "--date-order", "dmy"), "month") == [("2024-02",)]


def test_shuffled_sentences_give_what_their_articles_do(run, calls):
    run("predict", EXAMPLE, "--per-sentence", "-o", "sentences.csv")
    pd.read_csv("sentences.csv").sample(frac=1, random_state=0).to_csv("mixed.csv", index=False)
    by = ["--by", "outlet", "--by", "month"]
    expected = run("summarise", EXAMPLE, *by).rows
    assert len(expected) == 18
    assert run("summarise", "mixed.csv", *by).rows == expected


def test_an_unreadable_file_is_listed_and_does_not_cost_the_rest(run, calls):
    Path("in").mkdir()
    Path("in/page.html").write_text(PAGE.format(FACT + VIEW + "The vote is on Monday in the hall."))
    Path("in/bad.docx").write_text("Not Word.")
    table(
        [["Post", "", FACT * 3], ["Post", "", "a" * 20_001], ["Post", "", VIEW * 3]],
        name="in/t.csv",
    )
    with ZipFile("in/more.zip", "w") as archive:
        archive.writestr("a.txt", FACT * 2)
    for _ in ("counted", "from the cache"):
        ran = run("summarise", "in", "--by", "outlet", "--by", "month", fails=True)
        assert cells(ran, "outlet", "month", "articles") == [
            ("Harbour Post", "2024-03", "1"),
            ("Post", "(unknown)", "2"),
            ("(unknown)", "(unknown)", "1"),
        ]
        assert "in/bad.docx" in ran.error
        assert "in/t.csv, line 3" in ran.error
    run("summarise", Path("in").absolute(), "-o", "report.html", fails=True)
    assert "<li>in/bad.docx" in Path("report.html").read_text("utf-8")


def test_it_resumes_within_a_table_and_keeps_no_text(run, calls, monkeypatch, own_cache):
    monkeypatch.setattr(counting, "BATCH", 1000)
    table([[f"Outlet {n % 2}", "", FACT * 3 + VIEW * (n % 3)] for n in range(50)])
    whole = Model.probabilities

    def killed(model, texts):
        if len(calls) == 3:
            raise KeyboardInterrupt
        return whole(model, texts)

    with monkeypatch.context() as patch:
        patch.setattr(Model, "probabilities", killed)
        run("summarise", "in.csv", "--by", "outlet", fails=True)
    resumed = run("summarise", "in.csv", "--by", "outlet")
    assert len(calls) == 5
    assert "had counted 30" in resumed.log
    assert not any(b"bank" in f.read_bytes() for f in own_cache.rglob("*") if f.is_file())
    assert run("summarise", "in.csv", "--by", "outlet", "--threshold", 0.5).rows == resumed.rows
    assert len(calls) == 10


def test_memory_does_not_grow_with_the_articles(run, calls, monkeypatch):
    monkeypatch.setattr(counting, "BATCH", 50_000)
    monkeypatch.setattr(Model, "normalised", lambda _, texts: texts)

    def peak(count):
        table([["Post", "", f"{n} should {'x' * 1000}"] for n in range(count)])
        tracemalloc.start()
        run("summarise", "in.csv", "--by", "outlet", "--rows", "articles")
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(1)
    assert peak(1500) < peak(300) + 300_000


def test_a_cluster_gives_the_same_rows(run, cluster, monkeypatch, tmp_path):
    monkeypatch.setattr(counting, "BATCH", 500)
    arguments = ["summarise", EXAMPLE, "--by", "outlet"]
    local = run(*arguments).rows
    monkeypatch.setenv("SUBJECTIVITY_CACHE", str(tmp_path / "other"))
    assert run(*arguments, "--scheduler", cluster.scheduler_address).rows == local
    assert cluster.scheduler.n_tasks > 10


def test_a_cluster_that_is_not_there_or_is_killed_is_a_message(run, monkeypatch):
    monkeypatch.setattr(clusters, "CONNECT_TIMEOUT", 1)
    port = free_port()
    arguments = ["summarise", EXAMPLE, "--scheduler", f"tcp://127.0.0.1:{port}"]
    assert "No Dask scheduler answers" in run(*arguments, fails=True).error

    dask = [Path(COMMAND).with_name("dask"), "scheduler", "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen(
        [*dask, "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    ) as scheduler:
        try:
            # It has no worker, so the command is waiting when it is killed.
            monkeypatch.setattr(
                clusters.logger, "info", lambda _: Timer(0.5, scheduler.kill).start()
            )
            with client_of(port):
                ran = run(*arguments, fails=True)
        finally:
            scheduler.kill()
    assert "has gone" in ran.error
    assert "Traceback" not in ran.log


def test_the_report_in_a_browser(run, calls, page):
    names = {"$1 <b>Post</b> $2": 0, "صحيفة الوادي": 5, "Courier": 0}
    rows = [
        [name, f"2024-0{1 + n % 4}-01", FACT * (6 - views) + VIEW * views]
        for name, views in names.items()
        for n in range(20)
    ]
    arguments = ["summarise", table(rows), "--by", "outlet", "--by", "month", "--threshold", 0.6]
    run(*arguments, "-o", "report.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(color_scheme="dark")
    page.goto(Path("report.html").resolve().as_uri())
    page.click("#groups summary")
    assert len(requests) == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert sorted(page.locator("#findings li").all_inner_texts()) == [
        "صحيفة الوادي carries more opinion than $1 <b>Post</b> $2: 83% against 0%.",
        "صحيفة الوادي carries more opinion than Courier: 83% against 0%.",
    ]
    assert page.locator("#trends svg").count() == 4
    label = page.locator("svg text", has_text="$1 <b>Post</b> $2")
    assert label.evaluate("text => getComputedStyle(text).fill") == "rgb(230, 233, 238)"
    assert page.locator(".example[open] mark").all_inner_texts() == [VIEW.strip()] * 5
    for words in ("model exported", "threshold of 0.6", "does not cover the model’s own errors"):
        assert words in page.inner_text("main")


@pytest.mark.parametrize("form", ["svg", "png", "pdf"])
def test_a_figure_is_the_same_bytes_each_time(form):
    def drawn():
        with new_figure(1) as figure:
            figure.subplots().plot([1, 2], "o-")
            figure.suptitle(r"$\nonsense$")
        return figure_bytes(figure, form)

    first = drawn()
    assert first == drawn()
    assert b"Date" not in first
