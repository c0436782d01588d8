"""What `summarise` adds to the model's own time, and its memory, on articles made of NTREX.

python benchmarks/summarising.py FAST_EXPORT [ARTICLES...]

The peer is `Detector.probabilities` on the same sentences, with the model loaded. The command is
timed from the start of its process to its end, with an empty cache. The target leaves out what it
takes to start and load the model, which is the time of `predict` on one word.
"""

import os
import random
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import Cost, conclude, measure, show

from subjectivity import Detector
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sources import open_corpus
from subjectivity.files.writers import write_rows
from subjectivity.text.borders import split_article

PARAGRAPHS, SENTENCES = 4, 3  # of an article, and of each paragraph
OUTLETS = 8
OVERHEAD, GROWTH = 1.15, 1.2


def make_articles(count: int) -> list[str]:
    """Articles in ten languages, whose paragraphs are runs of real sentences."""
    data = DataParams(source="data/ntrex", languages="all")
    languages = [
        list(rows["sentence"]) for _, rows in open_corpus(data).read(data).groupby("language")
    ]
    rng = random.Random(0)

    def article(sentences: list[str]) -> str:
        starts = rng.sample(range(len(sentences) - SENTENCES), PARAGRAPHS)
        return "\n\n".join(" ".join(sentences[n : n + SENTENCES]) for n in starts)

    return [article(rng.choice(languages)) for _ in range(count)]


def model_seconds(model: str, articles: list[str]) -> tuple[int, float]:
    """How many sentences the articles have, and how long the model takes over them."""
    sentences = [piece.scored for article in articles for piece in split_article(article)]
    detector = Detector.load(model)
    detector.probabilities(sentences[:100])
    start = time.perf_counter()
    detector.probabilities(sentences)
    return len(sentences), time.perf_counter() - start


def command_costs(model: str, articles: list[str]) -> tuple[Cost, Cost]:
    """What a summary takes, and then its report from the counts that are kept."""
    first = date(2024, 1, 1)
    rows = (
        [f"Outlet {n % OUTLETS}", first + timedelta(n % 366), a] for n, a in enumerate(articles)
    )
    with TemporaryDirectory() as scratch:
        os.environ["SUBJECTIVITY_CACHE"] = f"{scratch}/cache"
        write_rows(Path(scratch, "articles.csv"), ["outlet", "date", "text"], rows)
        command = ["subjectivity", "summarise", f"{scratch}/articles.csv", "--model", model]
        command += ["--by", "outlet", "--by", "month", "-o"]
        return measure(*command, f"{scratch}/out.csv"), measure(*command, f"{scratch}/out.html")


if __name__ == "__main__":
    model, counts = sys.argv[1], list(map(int, sys.argv[2:])) or [1_000, 10_000]
    start = min(measure("subjectivity", "predict", "-m", model, "--text", "No") for _ in range(3))
    every, table, targets, peaks = make_articles(max(counts)), [], [], []
    for count in counts:
        sentences, own = model_seconds(model, every[:count])
        cost, report = command_costs(model, every[:count])
        ratio = (cost.seconds - start.seconds) / own
        times = own, cost.seconds, start.seconds, report.seconds
        table.append((count, sentences, *times, cost.seconds / own, cost.gigabytes))
        targets.append(
            (f"time ratio, {count:,} articles", ratio, "at most 1.15", ratio <= OVERHEAD)
        )
        peaks.append(cost.gigabytes)
    seconds = ["model, s", "summarise, s", "of which to start", "then a report, s"]
    show(table, "articles", "sentences", *seconds, "ratio with the start", "peak GB")
    growth = peaks[-1] / peaks[0]
    conclude([*targets, ("growth in memory", growth, "at most 1.2", growth <= GROWTH)])
