"""Times training beside transformers' Trainer, which gets the same English rows and targets.

python benchmarks/training.py

Run it from the project's top folder on an idle machine. It uses a GPU if there is one, and then
replays our step as a CUDA graph.
"""

import json
import time

import pandas as pd
import torch
from measuring import at_least, conclude, measure, peer_trainer, scratch_project, show

from subjectivity.experiments.recipes import resolve
from subjectivity.models.devices import best_device, compute_dtype, keep_freed_memory
from subjectivity.models.transformer import Transformer
from subjectivity.pipeline import paths
from subjectivity.pipeline.jobs import data_of
from subjectivity.pipeline.params import Params
from subjectivity.training.graphs import WARM_UP
from subjectivity.training.loop import Examples, Loop

PEER_EPOCHS = 3
EVERY_LAYER = {
    **{"model.layers": "all", "model.trained_layers": "all", "model.rank": None},
    **{"model.backbone_dropout": True, "train.batch_size": 32, "train.rate": 2e-5},
}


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


def own_rate(params: Params, sample: int) -> tuple[float, float]:
    """Our sentences a second in the loop, and the FLOP/s of real tokens in the trained layers."""
    keep_freed_memory()
    network = Transformer(params.model).to(best_device())
    texts = data_of(pd.read_parquet(paths.prepared("train"))).train["text"]
    if network.trains_embeddings:
        network.adapt(network.examples(list(texts)))
    chosen = list(texts.sample(sample, replace=sample > len(texts), random_state=0))
    examples = network.examples(chosen, params.train.precision)
    train = Examples(examples, torch.rand(sample).round(), torch.ones(sample))
    loop = Loop(network, train, params.loss.gamma, params.train)
    loop.prepare()
    for step in loop._plan(loop.rng)[: WARM_UP + 1]:
        loop.step(loop._inputs(step))
    start = time.perf_counter()
    loop._train_epoch("Timing")
    seconds = time.perf_counter() - start
    layers = network.encoder.backbone.encoder.layer[network.encoder.frozen :]
    # A weight takes part in two products, and in a third if it is trained.
    flops = sum(w.numel() * (6 if w.requires_grad else 4) for w in layers.parameters())
    return sample / seconds, flops * sum(len(e.ids) for e in examples) / seconds


if __name__ == "__main__":
    on_gpu = best_device().type == "cuda"
    sample, steps = (16_384, 200) if on_gpu else (512, 6)
    with scratch_project("checkthat2025", {"data.languages": ["en"]}) as params:
        measure("dvc", "repro", "augment", "annotate", "backbone")
        ours = measure("dvc", "repro", "train")
        measure("dvc", "repro")
        score = json.loads(paths.HEADLINES.read_bytes())["dev_test"]["macro_f1"]
        sentences = len(data_of(pd.read_parquet(paths.prepared("train"))).train)

        whole = resolve("checkthat2025", EVERY_LAYER | {"train.cuda_graph": on_gpu})
        (rate, flops), peak = own_rate(whole, sample), matrix_rate()
        large = own_rate(resolve("best", {}).leaves()[0], sample // 2)
        stock, papers = (peer_trainer(params, name, steps)["rate"] for name in ("stock", "papers"))
        tuned = peer_trainer(params, "tuned")

    slow = PEER_EPOCHS * sentences / stock
    trained = [
        ("ours", ours.seconds, score),
        ("Trainer, tuned", tuned["seconds"], tuned["macro_f1"]),
    ]
    trained.append(("Trainer, stock, from its rate", slow, None))
    show(trained, "to a trained model", "seconds", "dev-test macro-F1")
    rates = {"ours": rate, "Trainer, tuned": tuned["rate"], "Trainer": stock, "papers": papers}
    show([*rates.items(), ("ours, the first member of best", large[0])], "every layer", "a second")
    targets = [
        at_least("the stock Trainer's time over ours", slow / ours.seconds, 20),
        at_least("our F1 less the tuned Trainer's", score - tuned["macro_f1"], -0.01),
        at_least("our rate over the stock Trainer's", rate / stock, 10 if on_gpu else 2),
        at_least("our rate over the tuned Trainer's", rate / tuned["rate"], 4 if on_gpu else 2.2),
    ]
    if not on_gpu:
        targets.append(
            at_least(f"every layer: share of {peak / 1e9:.0f} GFLOP/s", flops / peak, 0.65)
        )
        targets.append(at_least("the member of best: the same share", large[1] / peak, 0.65))
    conclude(targets)
