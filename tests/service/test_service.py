import asyncio
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest
import uvicorn
from playwright.sync_api import expect

from subjectivity import Detector
from subjectivity.service.admission import MAX_BODY
from subjectivity.service.batcher import ROUND, Batcher
from subjectivity.service.routes import MAX_SENTENCES, create_app
from support import tiny
from support.command import COMMAND, client_of, free_port, wait_for

SENTENCES = list(tiny.splits()["train"]["sentence"])
MARKUP = "<img src=x onerror=alert(1)><b>Bold</b> claims were made."
ARTICLE = f"😀 What a farce this is! {MARKUP}\n\nهل هذا معقول؟ قال الوزير إن القرار نهائي."


@pytest.fixture(scope="module")
def client(trained):
    port = free_port()
    with subprocess.Popen([COMMAND, "serve", "--model", trained, "--port", str(port)]) as process:
        try:
            with client_of(port) as client:
                sockets = psutil.Process(process.pid).net_connections()
                assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
                yield client
        finally:
            process.terminate()


def test_32_clients_each_get_their_own_answers(client, trained):
    expected = dict(zip(SENTENCES, Detector.load(trained).predict(SENTENCES), strict=True))

    def ask(number):
        sent = SENTENCES[number : number + 1 + number % 7]
        answers = client.post("/predict", json={"sentences": sent}).json()["predictions"]
        assert [(a["sentence"], a["label"]) for a in answers] == [
            (s, expected[s].label) for s in sent
        ]
        wanted = pytest.approx([expected[sentence].probability for sentence in sent], abs=1e-5)
        return [answer["probability"] for answer in answers] == wanted

    with ThreadPoolExecutor(32) as pool:
        assert all(pool.map(ask, range(len(SENTENCES))))


def test_the_routes_of_dw_s_service(client, trained):
    expected = Detector.load(trained).predict_article(ARTICLE).sentences
    found = client.post("/predict_subjectivity_on_texts", json={"paragraph": ARTICLE}).json()
    assert found == [
        {
            **{"id": str(n), "sentence": s.sentence, "start_index": s.start, "end_index": s.end},
            "label": {"SUBJ": "Subjective", "OBJ": "Not-subjective"}[s.label],
            "score": pytest.approx(s.probability if s.label == "SUBJ" else 1 - s.probability, 1e-4),
        }
        for n, s in enumerate(expected)
    ]
    one = client.get("/predict_subjectivity", params={"sentence": expected[0].sentence}).json()
    assert one == {
        key: pytest.approx(found[0][key], abs=1e-4) for key in ("sentence", "label", "score")
    }
    assert "/predict" in client.get("/openapi.json").json()["paths"]
    assert client.get("/health").json()["status"] == "ok"


def test_a_url_is_only_text(client, server):
    (sentence,) = client.post("/article", json={"text": server.url}).json()["sentences"]
    assert sentence["sentence"] == server.url
    assert not server.bodies


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b" " * (MAX_BODY + 1), 413),
        ([b" " * 100_000] * 21, 413),  # in chunks, with no stated length
        (b'{"sentences": ["%s"]}' % (b"a" * 20_001), 413),
        (b'{"sentences": [%s""]}' % (b'"",' * MAX_SENTENCES), 413),
        (b'{"sentences": [1]}', 422),
        (b'{"sentences": ["\\ud800"]}', 422),
        (b"{", 422),
        (b'{"sentences": []}', 200),
    ],
    ids=range(8),
)
def test_bad_requests_are_refused(client, content, status):
    answer = client.post("/predict", content=content, headers={"Content-Type": "application/json"})
    assert answer.status_code == status
    assert len(answer.content) < 200


def test_overload_gets_a_503_while_the_model_is_busy(trained):
    detector, port = Detector.load(trained), free_port()
    service = uvicorn.Server(uvicorn.Config(create_app(detector, capacity=100), port=port))
    threading.Thread(target=service.run, daemon=True).start()
    with client_of(port) as client, ThreadPoolExecutor() as pool:
        with detector._turn:
            first = pool.submit(client.post, "/predict", json={"sentences": ["a " * 45]})
            wait_for(lambda: client.get("/health").json()["waiting"])
            refused = client.post("/article", json={"text": "b " * 45})
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert first.result().status_code == 200
        assert client.post("/article", json={"text": "b " * 45}).status_code == 200
    service.should_exit = True


def test_requests_share_rounds_and_a_failure_ends_no_other():
    rounds = []

    def score(sentences):
        rounds.append(sentences)
        return np.array(sentences, dtype=float)

    async def ask():
        batcher = Batcher(score, 1)
        requests = [list(map(str, range(2 * ROUND))), ["-1"], ["-2", "-3"]]
        answers = await asyncio.gather(*map(batcher.probabilities, requests))
        assert [a.tolist() for a in answers] == [list(map(float, r)) for r in requests]
        assert {"0", "-1", "-2", "-3"} < set(rounds[0])
        with pytest.raises(ValueError, match="convert"):
            await batcher.probabilities(["no number"])
        assert await batcher.probabilities(["7"]) == [7]

    asyncio.run(ask())


def test_the_page(client, page):
    requested, problems = [], []
    page.on("request", lambda request: requested.append(request.url))
    for event in ("pageerror", "dialog"):
        page.on(event, lambda problem: problems.append(problem))
    page.goto(str(client.base_url))
    page.get_by_role("textbox").fill(ARTICLE)
    page.get_by_role("button", name="Find the opinion").click()

    sentences = page.locator(".sentence")
    expect(sentences).to_have_text(
        ["😀 What a farce this is!", MARKUP, "هل هذا معقول؟", "قال الوزير إن القرار نهائي."]
    )
    assert page.locator("#article img, #article b").count() == 0
    first, arabic, next_arabic = (sentences.nth(n).bounding_box()["x"] for n in (0, 2, 3))
    assert first < next_arabic < arabic  # from the right, and on to the left
    shades = sentences.evaluate_all("all => all.map(s => getComputedStyle(s).backgroundColor)")
    assert len(set(shades)) > 1

    for key, share, count in [("Home", "100%", 4), ("End", "0%", 0)]:
        page.get_by_role("slider").press(key)
        expect(page.locator("#share")).to_have_text(share)
        expect(page.locator(".subj")).to_have_count(count)
        assert page.locator("#gauge").evaluate("gauge => gauge.value") == count / 4

    sentences.nth(1).click()
    expect(page.locator("#words")).to_have_text(MARKUP)
    expect(page.locator(".word").last).to_have_text("made")
    assert not problems
    assert all(url.startswith(str(client.base_url)) for url in requested)
