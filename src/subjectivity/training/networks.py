"""Sets a network up for the training loop."""

from functools import partial
from importlib.metadata import version

import pandas as pd
import torch

from subjectivity.cache.digests import file_digest
from subjectivity.models.devices import (
    autocast,
    best_device,
    compute_dtype,
    device_name,
    keep_freed_memory,
)
from subjectivity.models.network import WEIGHTS, Network
from subjectivity.training.checkpoints import Checkpoint
from subjectivity.training.decision import DevSet
from subjectivity.training.job import Data, Fitted, Job, by_shard
from subjectivity.training.loop import Examples, Loop, new_accelerator
from subjectivity.training.weights import row_targets, row_weights


def fit_network(
    network: Network, data: Data, job: Job, dev_set: DevSet
) -> tuple[Fitted, Checkpoint]:
    """Train a network, from its last epoch if a run of this very job was interrupted."""
    accelerator = new_accelerator()
    keep_freed_memory()
    network.to(best_device())
    if job.start:
        torch.manual_seed(job.train.seed)  # for dropout; a new network has set it already

    encode = partial(network.examples, cache=job.train.precision)

    def rows(table: pd.DataFrame, original: pd.DataFrame) -> Examples:
        return Examples(
            by_shard(encode, table, original, network.truncated),
            torch.tensor(row_targets(table, job.loss), dtype=torch.float32),
            torch.tensor(row_weights(table, job.loss), dtype=torch.float32),
        )

    with accelerator.main_process_first():  # the others then find the frozen layers in the cache
        train, dev = rows(data.train, data.original), rows(data.dev, data.dev)
    if not job.start:
        with autocast(network.device, compute_dtype(job.train.precision, network.device)):
            network.adapt(train.examples)
    checkpoint = Checkpoint(
        [section.model_dump() for section in (job.model, job.loss, job.train)],
        [table.to_json() for table in (data.train, data.original, data.dev)],
        job.start and file_digest(job.start / WEIGHTS),
        [device_name(network.device), version("torch"), version("transformers")],
    )
    loop = Loop(network, train, job.loss.gamma, job.train)
    log_odds = loop.run(dev, dev_set, checkpoint)
    return Fitted(network, log_odds, pd.DataFrame(loop.record.epochs)), checkpoint
