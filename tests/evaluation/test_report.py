"""The report in a real browser."""

ARABIC = "هل هذا معقول؟"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def test_the_report_stands_alone_and_keeps_text_as_text(project, page):
    # Each sentence comes with both labels, so it is an error once.
    rows = [f"{text}\t{label}\n" for text in (ARABIC, MARKUP) for label in ("OBJ", "SUBJ")]
    (project.root / "data/starter/dev_test_ar.tsv").write_text(
        "text\tlabel\n" + "".join(rows), "utf-8"
    )
    project.set(
        {"evaluate": {"examples": 100}, "model": {"kind": "svm"}, "augment": {"sampling": "over"}}
    )
    project.dvc("repro")

    requests = []
    page.on("request", lambda request: requests.append(request.url))
    url = (project.root / "reports/report.html").as_uri()
    page.goto(url)
    assert requests == [url]
    assert page.locator("figure svg").count() == 9
    assert page.locator("img, .sentence b").count() == 0
    assert page.get_by_text(MARKUP).first.is_visible()
    direction = page.get_by_text(ARABIC).first.evaluate("cell => getComputedStyle(cell).direction")
    assert direction == "rtl"
    score = project.json("metrics/scores.json")["dev_test"]["macro_f1"]
    assert page.locator(".headlines b").last.inner_text() == f"{score:.3f}"
