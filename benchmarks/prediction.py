"""Times exported models through Python, the command and HTTP, beside their peers, on NTREX.

python benchmarks/prediction.py BASE_EXPORT FAST_EXPORT [SENTENCES]

The peer under ONNX Runtime needs `pip install '.[benchmarks]'`. The sentences are in the four
languages that `fast` never sees. The large input repeats them, and nothing keeps results.
"""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import pandas as pd
import psutil
from measuring import Cost, conclude, cost_of, measure, metered, show
from prediction_peers import mini_lm_rate, pipeline_rates

from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sources import open_corpus

UNSEEN = ["el", "pl", "ro", "uk"]
LARGE = 100_000
ARTICLE = 30  # sentences
CLIENTS, PER_REQUEST = 32, 100

_API = """\
import json, sys, time
from subjectivity import Detector
detector, given = Detector.load(sys.argv[1]), json.load(open(sys.argv[2], encoding="utf-8"))
detector.predict_article("Warm up. Twice.")
start = time.perf_counter()
if isinstance(given, str):
    found = detector.predict_article(given).sentences
else:
    found = detector.predict(given)
print(json.dumps([time.perf_counter() - start, [s.label for s in found]]))"""

Input = str | list[str]  # an article, or sentences
Result = tuple[Cost, list[str]]  # with the labels


def through_python(model: str, given: Input, scratch: Path) -> Result:
    """One call on a loaded detector."""
    (scratch / "in.json").write_text(json.dumps(given))
    cost = measure("python", "-c", _API, model, scratch / "in.json")
    seconds, labels = json.loads(cost.output)
    return cost._replace(seconds=seconds), labels


def through_the_command(model: str, given: Input, scratch: Path) -> Result:
    """From the start of the process to its end."""
    file = scratch / ("in.txt" if isinstance(given, str) else "in.csv")
    if isinstance(given, str):
        file.write_text(given, "utf-8")
    else:
        pd.DataFrame({"sentence": given}).to_csv(file, index=False)
    cost = measure("subjectivity", "predict", file, "--model", model, "-o", scratch / "out.csv")
    return cost, list(pd.read_csv(scratch / "out.csv")["label"])


def through_http(model: str, given: Input, scratch: Path) -> Result:
    """On a running service. Many sentences come from concurrent clients."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = metered("subjectivity", "serve", "--model", model, "--port", port)
    service = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    with httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False) as client:

        def ask(part: Input) -> list[str]:
            if isinstance(part, str):
                found = client.post("/article", json={"text": part}).json()["sentences"]
            else:
                found = client.post("/predict", json={"sentences": part}).json()["predictions"]
            return [sentence["label"] for sentence in found]

        while service.poll() is None:
            with suppress(httpx2.ConnectError):
                ask(["Warm up."])
                break
            time.sleep(0.1)
        start = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            labels = [label for part in pool.map(ask, requests(given)) for label in part]
        seconds = time.perf_counter() - start
    psutil.Process(service.pid).children()[0].terminate()
    return cost_of(service.communicate()[0], seconds), labels


def requests(given: Input) -> Iterator[Input]:
    """An input in the parts that clients send."""
    if isinstance(given, str):
        yield given
    else:
        yield from (given[n : n + PER_REQUEST] for n in range(0, len(given), PER_REQUEST))


def benchmark(model: str, inputs: dict[str, Input]) -> tuple[float, float]:
    """Print a model's table. Returns its slowest rate and its agreement on the last input."""
    table = []
    with TemporaryDirectory() as scratch:
        for name, given in inputs.items():
            ways = (through_python, through_the_command, through_http)
            results = {way.__name__: way(model, given, Path(scratch)) for way in ways}
            for way, (cost, labels) in results.items():
                table.append((name, way, cost.seconds, len(labels) / cost.seconds, cost.gigabytes))
    show(table, model, "interface", "seconds", "sentences a second", "peak GB")
    rows = zip(*(labels for _, labels in results.values()), strict=True)
    same = [len(set(row)) == 1 for row in rows]
    return min(row[3] for row in table[-len(ways) :]), sum(same) / len(same)


def read_ntrex() -> pd.DataFrame:
    """Its rows in the languages that no model sees."""
    data = DataParams(source="data/ntrex", languages=UNSEEN)
    return open_corpus(data).read(data)


def unseen_sentences() -> list[str]:
    """Those sentences, shuffled."""
    return list(read_ntrex()["sentence"].sample(frac=1, random_state=0))


if __name__ == "__main__":
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    mixed = unseen_sentences()
    polish = list(read_ntrex().query("language == 'pl'")["sentence"])
    article = "\n\n".join(" ".join(polish[n : n + 3]) for n in range(0, ARTICLE, 3))

    def inputs(count: int) -> dict[str, Input]:
        """The three sizes."""
        large = (mixed * (count // len(mixed) + 1))[:count]
        return {"one sentence": mixed[:1], "one article": article, f"{count:,} sentences": large}

    peers = {f"pipeline, batches of {n}": rate for n, rate in pipeline_rates(mixed[:192]).items()}
    usual, small = max(peers.values()), mini_lm_rate(mixed[:2000])
    show([*peers.items(), ("MiniLM-L12, ONNX Runtime int8", small)], "peer", "sentences a second")
    large = int(sys.argv[3]) if sys.argv[3:] else LARGE
    base, same = benchmark(sys.argv[1], inputs(large // 10))
    fast, same_fast = benchmark(sys.argv[2], inputs(large))
    conclude(
        [
            ("base over the pipeline", base / usual, "at least 5", base >= 5 * usual),
            ("fast over the pipeline", fast / usual, "at least 20", fast >= 20 * usual),
            ("fast over MiniLM-L12", fast / small, "at least 2", fast >= 2 * small),
            ("% of base's labels alike in all three", 100 * same, "100", same == 1),
            ("% of fast's labels alike in all three", 100 * same_fast, "100", same_fast == 1),
        ]
    )
