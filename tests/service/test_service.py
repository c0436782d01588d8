import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from subjectivity import Detector
from subjectivity.service.batcher import ROUND, Batcher
from support import tiny
from support.command import COMMAND, client_of, free_port

SENTENCES = list(tiny.splits()["train"]["sentence"])
EXTENSION = "chrome-extension://abcdefghijklmnop"
MARKUP = "<img src=x onerror=alert(1)><b>Bold</b> claims were made."
ARTICLE = f"😀 What a farce this is! {MARKUP}\n\nهل هذا معقول؟ قال الوزير إن القرار نهائي."


@pytest.fixture(scope="module")
def client(trained):
    port = free_port()
    options = ["--port", str(port), "--allow-host", "news.example", "--allow-origin", EXTENSION]
    with subprocess.Popen([COMMAND, "serve", "--model", trained, *options]) as process:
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


def test_the_command_lets_in_what_its_options_name(client):
    allowed = {"Host": "news.example", "Origin": EXTENSION}
    assert client.get("/health", headers=allowed).status_code == 200
    for other in ({"Host": "other.example"}, {"Origin": "https://other.example"}):
        assert client.get("/health", headers=allowed | other).status_code == 403


def test_a_url_is_only_text(client, server):
    (sentence,) = client.post("/article", json={"text": server.url}).json()["sentences"]
    assert sentence["sentence"] == server.url
    assert not server.bodies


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
