"""Against values worked out by hand or in NumPy."""

import math

import numpy as np
import pandas as pd
import pytest
import torch

from subjectivity.models.batching import Batch
from subjectivity.models.heads import HEADS
from subjectivity.training.losses import focal_loss
from subjectivity.training.optimiser import new_optimiser
from subjectivity.training.weights import row_weights
from support import tiny


@pytest.mark.parametrize("gamma", [0, 0.5, 2])
def test_focal_loss(gamma):
    logits = torch.tensor([[0, math.log(3)]] * 2)  # SUBJ has 0.75
    expected = [-(0.25**gamma) * math.log(0.75), -(0.75**gamma) * math.log(0.25)]
    assert focal_loss(logits, torch.tensor([1, 0]), gamma).tolist() == pytest.approx(expected)


def test_focal_loss_has_a_finite_slope_where_the_model_is_sure():
    logits = torch.tensor([[-60.0, 60.0]], requires_grad=True)
    focal_loss(logits, torch.tensor([1]), 0.5).sum().backward()
    assert logits.grad.isfinite().all()


@pytest.mark.parametrize(
    ("loss", "expected"),
    [
        ({"alpha": "per_language"}, [2 / 3, 2 / 3, 2 / 3, 2, 1, 1]),
        ({"alpha": "balanced"}, [0.75, 0.75, 0.75, 1.5, 0.75, 1.5]),
        ({"alpha": 0.75}, [0.25, 0.25, 0.25, 0.75, 0.25, 0.75]),
        ({"alpha": 1, "language_weights": {"de": 0.5}}, [1, 1, 1, 1, 0.5, 0.5]),
    ],
)
def test_row_weights(loss, expected):
    labels = ["OBJ", "OBJ", "OBJ", "SUBJ", "OBJ", "SUBJ"]
    rows = pd.DataFrame({"language": ["en"] * 4 + ["de"] * 2, "label": labels})
    assert row_weights(rows, tiny.params({"loss": loss}).loss) == pytest.approx(expected)


def weights_of(*groups):
    """The weight of each (corpus, language, label), given how many rows it has."""
    keys = ["corpus", "language", "label"]
    rows = pd.DataFrame([key for *key, count in groups for _ in range(count)], columns=keys)
    weights = row_weights(rows, tiny.params({"loss": {"extra_weight": 1.0}}).loss)
    return list(rows.assign(weight=weights).drop_duplicates()["weight"])


def test_a_few_extra_rows_are_balanced_with_the_source_and_many_by_themselves():
    source = [("source", "en", "OBJ", 260), ("source", "en", "SUBJ", 99)]
    few = weights_of(*source, ("added", "en", "OBJ", 40), ("added", "en", "SUBJ", 1))
    assert few == pytest.approx([2 / 3, 2, 2 / 3, 2])
    many = weights_of(*source, ("more", "en", "OBJ", 100), ("more", "en", "SUBJ", 300))
    assert many == pytest.approx([359 / 520, 359 / 198, 2, 2 / 3])


def test_a_rare_extra_row_in_a_new_language_has_a_bounded_weight():
    assert weights_of(("added", "fr", "OBJ", 59), ("added", "fr", "SUBJ", 1))[1] == 3


def by_hand(name, w, states):
    def linear(layer, x):
        return w[f"{layer}.weight"] @ x + w[f"{layer}.bias"]

    mean = states.mean(0)
    if name == "linear":
        return linear("output", (mean - w["mean"]) / w["spread"])
    if name == "mlp":
        return linear("output", np.maximum(linear("hidden", mean), 0))
    pooled = np.tanh(linear("pooler", states[0]))
    if name == "plain":
        return linear("output", pooled)
    h = (pooled - pooled.mean()) / np.sqrt(pooled.var() + 1e-5) * w["norm.weight"] + w["norm.bias"]
    parallel = linear("parallel.2", np.maximum(linear("parallel.0", h), 0))
    passes = [
        (np.mean([linear(f"branches.{n}", h * masks[n]) for n in range(3)], 0) + parallel) / 2
        for masks in w["masks"]
    ]
    return np.mean(passes, 0)


@pytest.mark.parametrize("name", HEADS)
def test_heads(name):
    torch.manual_seed(0)
    head = HEADS[name](8, 0.3).eval().requires_grad_(False)
    for weight in head.parameters():
        weight.normal_()
    if name == "linear":
        head.standardise(torch.randn(20, 8))
    states, mask = torch.randn(1, 5, 8), torch.tensor([[True, True, True, False, False]])
    weights = {key: tensor.numpy() for key, tensor in head.state_dict().items()}
    expected = by_hand(name, weights, states[0, :3].numpy())
    assert head(Batch(mask, mask).pool(states, head.pooling))[0].numpy() == pytest.approx(
        expected, abs=1e-4
    )


def test_ensemblenet_has_five_passes_of_three_masks():
    masks = HEADS["multi_dropout"](1000, 0.3).masks
    assert masks.shape == (5, 3, 1000)
    assert masks.unique().tolist() == pytest.approx([0, 1 / 0.7])
    assert (masks == 0).float().mean() == pytest.approx(0.3, abs=0.02)


def test_rates_and_schedule():
    network = torch.nn.ModuleDict({"body": torch.nn.Linear(2, 2), "head": torch.nn.Linear(2, 2)})
    train = {"rate": 1, "head_rate": 10, "bias_rate_factor": 2, "warmup": 0.2}
    optimiser, schedule = new_optimiser(network, tiny.params({"train": train}).train, 10)
    groups = optimiser.param_groups
    assert [(g["initial_lr"], g["weight_decay"]) for g in groups] == [
        (1, 0.01),
        (2, 0),
        (10, 0.01),
        (20, 0),
    ]
    factors = [schedule.lr_lambdas[0](step) for step in range(10)]
    assert factors == pytest.approx([0, 0.5, *(n / 8 for n in range(8, 0, -1))])
