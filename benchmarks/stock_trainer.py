"""The peer: full fine-tuning with the stock Trainer, on a project's prepared tables.

python stock_trainer.py BACKBONE SETTING [STEPS]

It prints JSON. Without STEPS it runs its three epochs, and scores dev-test.
"""

import json
import sys
import time
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import torch
import transformers
from torch.nn.functional import cross_entropy

from subjectivity.cache.hub import find_pretrained
from subjectivity.models.devices import best_device, compute_dtype
from subjectivity.pipeline import paths
from subjectivity.pipeline.jobs import data_of
from subjectivity.pipeline.params import load_params
from subjectivity.training.decision import DevSet
from subjectivity.training.weights import row_targets

WARM_UP = 2  # steps that the rate leaves out
SETTINGS = {
    "papers": {"per_device_train_batch_size": 8},  # padded to 128 tokens
    "stock": {"per_device_train_batch_size": 16, "learning_rate": 2e-5},
    "tuned": {
        "per_device_train_batch_size": 32,
        "learning_rate": 3e-5,
        "warmup_steps": 0.1,
        "train_sampling_strategy": "group_by_length",
        "optim": "adamw_torch_fused",
        "bf16": compute_dtype("auto", best_device()) == torch.bfloat16,
    },
}


class Clock(transformers.TrainerCallback):
    """Notes when each step ends."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def on_step_end(self, *args: object, **kwargs: object) -> None:
        """Note the time."""
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        self.times.append(time.perf_counter())


def read(split: str) -> pd.DataFrame:
    """The rows that our own model gets, with the same targets."""
    rows = pd.read_parquet(paths.prepared(split))
    if split == "train":
        rows = data_of(rows).train
    elif split == "dev_test":
        labels = pd.read_parquet(paths.HELD_OUT_LABELS).query("split == 'dev_test'")
        rows["label"] = labels["label"].to_numpy()
    return rows.assign(target=row_targets(rows, load_params().loss))


def run(backbone: str, setting: str, steps: int | None) -> dict[str, float]:
    """Train, and time it from loading the model on."""
    start, folder, clock = time.perf_counter(), find_pretrained(backbone).folder, Clock()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    options = {"max_length": 128, "padding": "max_length" if setting == "papers" else False}

    def examples(rows: pd.DataFrame) -> list[dict[str, object]]:
        return [
            {**tokenizer(text, truncation=True, **options), "labels": [1 - target, target]}
            for text, target in zip(rows["text"], rows["target"], strict=True)
        ]

    # A short run takes a sample whole, so that grouping by length favours no length.
    train, size = read("train"), SETTINGS[setting]["per_device_train_batch_size"]
    train = train.sample((WARM_UP + steps) * size, random_state=0) if steps else train
    with TemporaryDirectory() as output:
        transformers.set_seed(0)
        trainer = transformers.Trainer(
            model=transformers.AutoModelForSequenceClassification.from_pretrained(folder),
            args=transformers.TrainingArguments(
                output,
                num_train_epochs=1 if steps else 3,
                save_strategy="no",
                use_cpu=not torch.cuda.is_available(),
                **SETTINGS[setting],
            ),
            train_dataset=examples(train),
            processing_class=tokenizer,
            callbacks=[clock],
            compute_loss_func=lambda output, labels, **_: cross_entropy(output.logits, labels),
        )
        trainer.train()
        timed = len(clock.times) - WARM_UP
        result = {
            "rate": timed * size / (clock.times[-1] - clock.times[WARM_UP - 1]),
            "seconds": time.perf_counter() - start,
        }
        if steps:
            return result
        trainer.args.train_sampling_strategy = "random"  # or predictions come grouped by length
        splits = [read("dev"), read("dev_test")]
        dev, dev_test = (DevSet(rows, np.ones(len(rows))) for rows in splits)
        tuning, scored = (trainer.predict(examples(rows)).predictions @ [-1, 1] for rows in splits)
    # It gets the better of its own threshold and one that is tuned on dev, as ours is.
    cuts = (0, dev.best_cut(tuning))
    return result | {"macro_f1": max(dev_test.macro_f1(scored > cut) for cut in cuts)}


if __name__ == "__main__":
    print("\n" + json.dumps(run(*sys.argv[1:3], int(sys.argv[3]) if sys.argv[3:] else None)))
