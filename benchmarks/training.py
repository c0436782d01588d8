"""Times training beside the stock Trainer, which runs to its end, on one language.

python benchmarks/training.py [LANGUAGE]

Run it from the project's top folder on an idle machine. It uses a GPU if there is one.
"""

import json
import sys
import time
from pathlib import Path

import pandas as pd
import torch
from measuring import conclude, measure, peer_trainer, scratch_project, show

from subjectivity.models.devices import best_device, compute_dtype, keep_freed_memory
from subjectivity.models.transformer import Transformer
from subjectivity.pipeline.params import Params
from subjectivity.training.loop import Loop, Rows

SAMPLE = 512  # sentences for a rate
BATCH_SIZE = 32


def matrix_rate() -> float:
    """The FLOP/s of large matrix products, in the precision of training."""
    device, size = best_device(), 2048 if best_device().type == "cpu" else 8192
    matrix = torch.randn(size, size, device=device).to(compute_dtype("auto", device))
    times = []
    for _ in range(30):
        start = time.perf_counter()
        (matrix @ matrix)[0, 0].item()
        times.append(time.perf_counter() - start)
    return 2 * size**3 / min(times)


def own_rate(params: Params) -> tuple[float, float]:
    """Our sentences per second with every layer trained, and the FLOP/s of real tokens in that."""
    keep_freed_memory()
    whole = {"layers": "all", "trained_layers": "all", "backbone_dropout": True}
    network = Transformer(params.model.model_copy(update=whole)).to(best_device())
    rows = pd.read_parquet("interim/prepared/train.parquet").query("corpus == 'source'")
    network.adapt(network.examples(list(rows["text"])))
    examples = network.examples(list(rows["text"].sample(SAMPLE, random_state=0)))
    train = params.train.model_copy(update={"batch_size": BATCH_SIZE})
    loop = Loop(network, Rows(examples, torch.rand(SAMPLE).round(), torch.ones(SAMPLE)), 0, train)
    for _ in range(2):
        loop._step([list(range(BATCH_SIZE))])
    start = time.perf_counter()
    loop._train_epoch("Every layer")
    seconds = time.perf_counter() - start
    weights = sum(w.numel() for name, w in network.named_parameters() if ".layer." in name)
    return SAMPLE / seconds, 6 * weights * sum(len(e.ids) for e in examples) / seconds


if __name__ == "__main__":
    with scratch_project("checkthat2025", {"data.languages": sys.argv[1:] or ["en"]}) as params:
        measure("dvc", "repro", "augment")
        ours = measure("dvc", "repro", "train")
        measure("dvc", "repro")
        score = json.loads(Path("metrics/scores.json").read_bytes())["dev_test"]["macro_f1"]
        tuned, papers = (
            peer_trainer(params, "tuned", 14)["rate"],
            peer_trainer(params, "papers", 8)["rate"],
        )
        (rate, flops), peak = own_rate(params), matrix_rate()
        stock = peer_trainer(params, "stock")

    trained = [("ours", ours.seconds, score), ("Trainer", stock["seconds"], stock["macro_f1"])]
    show(trained, "to a trained model", "seconds", "dev-test macro-F1")
    rates = {"ours": rate, "Trainer, tuned": tuned, "Trainer": stock["rate"], "papers": papers}
    show(list(rates.items()), "every layer trained", "sentences a second")
    sooner, gain = stock["seconds"] / ours.seconds, score - stock["macro_f1"]
    conclude(
        [
            ("the Trainer's time over ours", sooner, "at least 10", sooner >= 10),
            ("our F1 less the Trainer's", gain, "at least -0.01", gain >= -0.01),
            ("our rate over the Trainer's", rate / stock["rate"], "2", rate >= 2 * stock["rate"]),
            ("our rate over the papers'", rate / papers, "4", rate >= 4 * papers),
            (f"share of {peak / 1e9:.0f} GFLOP/s", flops / peak, "0.8", flops >= 0.8 * peak),
        ]
    )
