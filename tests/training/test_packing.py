"""Packed rows, bf16 and CUDA graphs change the time, and not what a sentence scores."""

import numpy as np
import pytest
import torch

from subjectivity.models.batching import SLOTS, collate, collate_packed
from subjectivity.models.encoder import PACKABLE
from subjectivity.models.kernels import FastDropout
from subjectivity.models.transformer import Transformer
from subjectivity.training.epochs import packed_batches, padded_batches
from support import tiny

LENGTHS = np.random.default_rng(0).gamma(4, 9, 5000).clip(3, 128).astype(int).tolist()


def indices_in(batches):
    return sorted(index for rows in batches for row in rows for index in row)


def test_a_padded_epoch_holds_each_sentence_once_in_batches_of_the_stated_size():
    batches = padded_batches(LENGTHS, 32, np.random.default_rng(0))
    assert indices_in(batches) == list(range(5000))
    assert sorted(map(len, batches))[1] == 32
    assert sum(len(b) * max(LENGTHS[n] for (n,) in b) for b in batches) < 1.08 * sum(LENGTHS)


@pytest.mark.parametrize(
    ("lengths", "filled"), [(LENGTHS, 0.97), ([3] * 5000, 0.37)], ids=["news", "short"]
)
def test_a_packed_epoch_holds_each_sentence_once_in_full_rows_of_one_shape(lengths, filled):
    batches = packed_batches(lengths, 32, np.random.default_rng(0), 128)
    rows = [row for batch in batches for row in batch]
    assert indices_in(batches) == list(range(5000))
    assert len(set(map(len, batches[:-1]))) == 1
    assert 5000 / len(batches) == pytest.approx(32, abs=2)
    assert all(len(row) <= SLOTS and sum(lengths[n] for n in row) <= 128 for row in rows)
    assert sum(lengths) > filled * 128 * len(rows)


def network_of(backbone, **model):
    torch.manual_seed(0)
    return Transformer(tiny.params(tiny.tiny_settings(backbone), {"model": model}).model).eval()


@pytest.mark.parametrize(("head", "cache"), [("mlp", None), ("plain", "fp32")])
@pytest.mark.parametrize("architecture", PACKABLE)
def test_a_packed_sentence_scores_as_it_does_alone(architecture, head, cache, tmp_path):
    network = network_of(tiny.save_encoder(tmp_path, architecture), head=head)
    for weight in network.parameters():  # so that attention and positions tell
        weight.data *= 5 if weight.ndim == 2 else 1
    examples = network.examples(list(tiny.splits()["dev"]["text"][:5]), cache)
    alone = torch.cat([network(collate([example], network.pad_id)) for example in examples])
    packed = network(collate_packed([examples[:3], examples[3:]], network.pad_id, 128))
    assert network.packs
    assert torch.allclose(packed[[0, 1, 2, SLOTS, SLOTS + 1]], alone, atol=1e-3)
    assert packed.isfinite().all()


def test_other_architectures_keep_their_padding(tmp_path):
    backbone = tiny.save_encoder(tmp_path, "deberta-v2")
    packed, padded = (tiny.train(backbone, {"train": {"packing": on}})[1] for on in (True, False))
    assert packed.equals(padded)


def test_fast_dropout_drops_its_share_and_keeps_the_mean():
    values = torch.ones(1001, 99, requires_grad=True)
    with FastDropout():
        dropped = torch.nn.Dropout(0.1)(values)
        assert torch.nn.Dropout(0.1).eval()(values) is values
    dropped.sum().backward()
    assert dropped.unique().tolist() == pytest.approx([0, 1 / 0.9])
    assert dropped.mean().item() == pytest.approx(1, abs=0.005)
    assert torch.equal(values.grad, dropped)


def test_in_bf16_a_score_depends_neither_on_its_batch_nor_on_the_cache(tmp_path):
    network = network_of(tiny.save_encoder(tmp_path, "xlm-roberta", width=256), head="mlp")
    texts = list(tiny.splits()["train"]["text"])
    for name, weight in network.named_parameters():  # so that attention tells
        weight.data *= 5 if "query" in name or "key" in name else 1
    together = network.log_odds(texts)
    assert [network.log_odds([t])[0] for t in texts] == pytest.approx(together, abs=1e-6)
    assert network.log_odds(texts, cache=True) == pytest.approx(together, abs=1e-6)
    network.precision = "fp32"
    assert np.corrcoef(network.log_odds(texts), together)[0, 1] > 0.99


@pytest.mark.parametrize("rank", [None, 4])
def test_dev_is_scored_with_each_epoch_s_own_weights(backbone, rank):
    changes = {"model": {"rank": rank}, "train": {"precision": "bf16"}}
    model, _ = tiny.train(backbone, changes)
    texts = list(tiny.splits()["dev"]["text"])
    exact = model.classifier.log_odds(texts)
    model.classifier.precision = "bf16"
    assert model.classifier.log_odds(texts) == pytest.approx(exact, abs=0.1 * exact.std())


def test_low_rank_weights_are_small_and_training_goes_on_from_them(backbone, tmp_path):
    first, _ = tiny.train(backbone, {"model": {"rank": 2}})
    first.save(tmp_path)
    assert (tmp_path / "weights.safetensors").stat().st_size < 7000
    still = {"train": {"rate": 1e-9, "head_rate": 1e-9, "epochs": 1}}
    second, _ = tiny.train(backbone, still, start=tmp_path)
    texts = list(tiny.splits()["dev"]["text"])
    assert second.probabilities(texts) == pytest.approx(first.probabilities(texts), abs=1e-3)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@pytest.mark.parametrize("model", [{}, tiny.WHOLE, {"rank": 4}], ids=str)
def test_a_cuda_graph_gives_the_plain_loop_s_losses(backbone, model):
    plain, replayed = (
        tiny.train(backbone, {"model": model, "train": {"cuda_graph": on, "epochs": 4}})[1]
        for on in (False, True)
    )
    for column in ("train_loss", "dev_loss"):
        assert list(replayed[column]) == pytest.approx(list(plain[column]), abs=1e-3)
