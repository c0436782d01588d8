"""The peer: full fine-tuning with the stock Trainer at its defaults, with dynamic padding.

Prints the sentences per second of some steps: python stock_trainer.py TRAIN.parquet BACKBONE STEPS
"""

import sys
import time
from tempfile import TemporaryDirectory

import pandas as pd
import transformers

from subjectivity.hub import find_checkpoint

BATCH_SIZE = 16
WARM_UP = 3  # steps that are not timed


class Clock(transformers.TrainerCallback):
    """Notes when each step ends."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def on_step_end(self, *args: object, **kwargs: object) -> None:
        """Note the time."""
        self.times.append(time.perf_counter())


def sentences_per_second(table: str, backbone: str, steps: int) -> float:
    """Train on random batches of the table."""
    folder, rows, clock = find_checkpoint(backbone).folder, pd.read_parquet(table), Clock()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    examples = [
        {**tokenizer(text, truncation=True, max_length=128), "label": int(label == "SUBJ")}
        for text, label in zip(rows["text"], rows["label"], strict=True)
    ]
    with TemporaryDirectory() as output:
        transformers.Trainer(
            model=transformers.AutoModelForSequenceClassification.from_pretrained(folder),
            args=transformers.TrainingArguments(
                output,
                per_device_train_batch_size=BATCH_SIZE,
                max_steps=WARM_UP + steps,
                save_strategy="no",
            ),
            train_dataset=examples,
            processing_class=tokenizer,
            callbacks=[clock],
        ).train()
    return steps * BATCH_SIZE / (clock.times[-1] - clock.times[WARM_UP - 1])


if __name__ == "__main__":
    print(sentences_per_second(sys.argv[1], sys.argv[2], int(sys.argv[3])))
