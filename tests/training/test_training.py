import json
import shutil

import numpy as np
import pandas as pd
import pytest
import torch
from safetensors.torch import load_file
from scipy.special import expit
from sklearn.metrics import f1_score

from subjectivity.errors import UserError
from subjectivity.experiments.recipes import resolve
from subjectivity.models.embeddings import PartialEmbedding
from subjectivity.models.encoder import Encoder
from subjectivity.models.model import Model
from subjectivity.models.transformer import Transformer
from subjectivity.training.decision import DevSet
from subjectivity.training.loop import Examples, Loop
from support import tiny
from support.tiny import WHOLE

SENTENCES = [
    "What a farce this is!",
    "The bank raised its rate on Monday, the minister said.",
    "No",
]


@pytest.fixture(scope="module")
def splits():
    return tiny.splits()


@pytest.fixture
def train(backbone):
    return lambda rows=None, **changes: tiny.train(backbone, changes, rows)


def probabilities(model, sentences=SENTENCES, **options):
    return model.predict(sentences, **options)["probability"].to_numpy()


@pytest.mark.parametrize(
    "model",
    [
        *({"head": head, **WHOLE} for head in ("linear", "plain")),
        *({"head": head, "dropout": 0.3, **WHOLE} for head in ("mlp", "multi_dropout")),
        *({"trained_layers": layers} for layers in (0, 1)),
        {"rank": 4},
        *({"kind": kind} for kind in ("cnn", "lstm", "cnn_lstm", "logistic")),
        *({"kind": kind} for kind in ("naive_bayes", "svm", "random_forest")),
    ],
    ids=str,
)
def test_every_kind_learns_and_scores_the_same_once_saved(train, splits, model, tmp_path):
    trained, _ = train(
        model=model,
        train={"epochs": 8, "patience": None, "head_rate": 1e-3, "allow_collapse": True},
    )
    rows = splits["train"]
    log_odds = pd.Series(trained.classifier.log_odds(list(rows["text"])), rows.index)
    assert log_odds.corr(rows["label"] == "SUBJ") > 0.25

    trained.save(tmp_path / "model")
    loaded = Model.load(tmp_path / "model")
    expected = pytest.approx(probabilities(trained), abs=1e-5)
    assert probabilities(loaded) == expected
    assert probabilities(loaded, cache=True) == expected
    assert [probabilities(loaded, [sentence])[0] for sentence in SENTENCES] == expected
    assert loaded.predict([]).empty
    assert 0 <= probabilities(loaded, [""])[0] <= 1


@pytest.mark.parametrize(
    "architecture", ["bert", "xlm-roberta", "distilbert", "deberta-v2", "electra", "modernbert"]
)
def test_cached_layers_equal_running_them(architecture, tmp_path):
    backbone = tiny.save_encoder(tmp_path / "encoder", architecture)
    encoder = Encoder(tiny.params(tiny.tiny_settings(backbone)).model).eval()
    ids = encoder.windows.first(SENTENCES)
    whole, replayed = (encoder.pool(encoder.examples(ids, cache)) for cache in (None, "fp32"))
    assert (encoder.depth, encoder.frozen) == (3, 2)
    assert torch.allclose(whole, replayed, atol=1e-5)


def test_an_encoder_with_shared_layers_trains_whole_or_says_so(tmp_path):
    settings = tiny.tiny_settings(tiny.save_encoder(tmp_path / "encoder", "albert"))
    assert Encoder(tiny.params(settings, {"model": WHOLE}).model).frozen == 0
    with pytest.raises(UserError, match="cannot run apart"):
        Encoder(tiny.params(settings).model)


@pytest.mark.parametrize("precision", ["fp32", "bf16"])
def test_the_cache_changes_time_and_never_results(train, own_cache, monkeypatch, precision):
    def result():
        return probabilities(train(train={"precision": precision})[0]).tolist()

    cold = result()
    with monkeypatch.context() as patch:
        patch.delattr(Encoder, "_frozen_states")
        assert result() == cold

    first, second, *_ = (own_cache / "activations").rglob("*.val")
    first.write_bytes(bytes(first.stat().st_size))
    second.write_bytes(b"")
    assert result() == cold

    shutil.rmtree(own_cache)
    train(model={"trained_layers": 2})
    train(train={"seed": 5, "precision": precision})
    assert result() == cold


def test_dropping_rows_reuses_the_cached_shards(train, splits, monkeypatch):
    train()
    monkeypatch.delattr(Encoder, "_frozen_states")
    assert train(splits["train"].iloc[::2])[0].settings.languages == ["de", "en"]


def test_only_trained_tensors_are_saved(train, tmp_path):
    train()[0].save(tmp_path)
    names = set(load_file(tmp_path / "weights.safetensors"))
    assert names
    assert all(name.startswith(("head.", "encoder.backbone.encoder.layer.2.")) for name in names)


def test_a_partial_embedding_has_the_whole_table_s_values_and_gradients():
    table, ids = torch.nn.Embedding(9, 3), torch.tensor([[7, 2, 2, 8, 0]])
    table(ids).square().sum().backward()
    expected = table.weight.grad[[2, 7]].clone()
    partial = PartialEmbedding(table, torch.tensor([7, 2, 7]))
    assert torch.equal(partial(ids), table(ids))
    partial(ids).square().sum().backward()
    assert torch.equal(partial.rows.grad, expected)


def test_half_precision_checkpoints_load_as_float32(tmp_path):
    backbone = tiny.save_encoder(tmp_path / "half", dtype=torch.float16)
    encoder = Encoder(tiny.params(tiny.tiny_settings(backbone)).model)
    assert {weight.dtype for weight in encoder.parameters()} == {torch.float32}


def test_a_model_normalises_and_reports_truncation(train):
    model, _ = train(preprocess={"normalise": {"urls": True}}, model={"max_length": 8})
    table = model.predict(["The bank said no", "The bank said no https://example.org", "no " * 7])
    assert table["probability"][0] == pytest.approx(table["probability"][1])
    assert table["truncated"].tolist() == [False, False, True]


def test_a_model_refuses_a_newer_format_and_a_changed_backbone(train, tmp_path):
    backbone = tiny.save_encoder(tmp_path / "encoder")
    train(model={"backbone": backbone})[0].save(tmp_path / "model")
    tiny.save_encoder(tmp_path / "encoder", "electra")
    with pytest.raises(UserError, match="have changed"):
        Model.load(tmp_path / "model")
    (tmp_path / "model/model.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(UserError, match="format 99"):
        Model.load(tmp_path / "model")


def test_early_stopping_keeps_the_best_epoch(train, splits):
    model, curve = train(train={"epochs": 30, "patience": 2})
    assert len(curve) == curve["dev_f1"].idxmax() + 3 < 30
    scores = [
        f1_score(rows["label"], model.predict(list(rows["sentence"]))["label"], average="macro")
        for _, rows in splits["dev"].groupby("language")
    ]
    assert np.mean(scores) == pytest.approx(curve["dev_f1"].max())


def test_a_small_corpus_gets_its_minimum_of_steps(train):
    _, curve = train(train={"min_steps": 25, "patience": 1, "packing": False})  # 6 steps an epoch
    assert len(curve) == 5


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"train": {"rate": 1e30, "head_rate": 1e30, "clip_norm": None}}, "The loss became"),
        ({"train": {"threshold": 0.9999}}, "collapsed"),
    ],
)
def test_a_failed_run_fails_loudly(train, changes, message):
    with pytest.raises(UserError, match=message):
        train(**changes)


def test_one_class_is_refused(train, splits):
    with pytest.raises(UserError, match="train split of de, en has no SUBJ"):
        train(splits["train"].query("label == 'OBJ'"))


def new_loop(params, splits):
    torch.manual_seed(0)
    network, rows = Transformer(params.model), splits["train"]
    labels = torch.tensor((rows["label"] == "SUBJ").to_numpy("float32"))
    examples = Examples(network.examples(list(rows["text"])), labels, torch.ones(len(rows)))
    network.adapt(examples.examples)
    return Loop(network, examples, params.loss.gamma, params.train)


def test_accumulation_equals_one_large_batch(backbone, splits):
    params = tiny.params(tiny.tiny_settings(backbone))
    apart, together = new_loop(params, splits), new_loop(params, splits)
    for _ in range(3):
        losses = [
            loop.step(loop._inputs(batches)).item()
            for loop, batches in [
                (apart, [[[0], [1], [2]], [[3]]]),
                (together, [[[0], [1], [2], [3]]]),
            ]
        ]
        assert losses[0] == pytest.approx(losses[1], abs=1e-5)


@pytest.mark.parametrize(
    ("recipe", "architecture", "losses"),
    [
        ("starter", "xlm-roberta", [0.3466, 0.3466, 0.3465]),
        ("arcturus", "deberta-v2", [0.1949, 0.1845, 0.1328]),
        ("dwreco", "bert", [0.6940, 0.7637, 0.4206]),
        ("ensemblenet", "roberta", [0.2576, 0.2590, 0.1819]),
    ],
)
def test_the_first_losses_are_pinned(recipe, architecture, losses, splits, tmp_path, monkeypatch):
    monkeypatch.chdir(tiny.ROOT)
    backbone = tiny.save_encoder(tmp_path / "encoder", architecture)
    settings = {"model.backbone": backbone, "train.precision": "fp32", "train.rate": 1e-2}
    loop = new_loop(resolve(recipe, settings), splits)
    loop._train_epoch("")
    assert loop.record.losses[:3] == pytest.approx(losses, abs=2e-4)


def test_calibration_recovers_true_probabilities_and_the_threshold_helps():
    rng = np.random.default_rng(0)
    log_odds = rng.normal(0, 4, 20_000)
    is_subj = rng.random(20_000) < expit(0.5 * log_odds - 2)
    rows = pd.DataFrame({"language": "en", "label": np.where(is_subj, "SUBJ", "OBJ")})
    dev = DevSet(rows, np.ones(len(rows)))
    decision = dev.decide(log_odds, tiny.params().train)
    assert (decision.slope, decision.intercept) == pytest.approx((0.5, -2), abs=0.06)
    best = max(f1_score(is_subj, log_odds > cut, average="macro") for cut in np.arange(0, 6, 0.25))
    called = decision.probability(log_odds) > decision.threshold
    assert f1_score(is_subj, called, average="macro") > best - 0.003
    assert dev.decide(-log_odds, tiny.params().train).slope > 0


def test_a_student_follows_its_teacher_where_there_is_no_label(train, splits):
    rows = splits["train"]
    taught = np.where(rows["text"].str.contains(","), 0.9, 0.1)
    soft_labels = rows.assign(label=rows["label"].where(rows.index % 20 == 0), soft_label=taught)
    model, _ = train(soft_labels, model=WHOLE, train={"epochs": 8, "patience": None})
    assert np.corrcoef(model.classifier.log_odds(list(rows["text"])), taught)[0, 1] > 0.7


def test_an_extra_weight_of_zero_leaves_the_extra_rows_out(train, splits):
    rows = splits["train"]
    mixed = pd.concat([rows, rows.assign(corpus="more", label="SUBJ")], ignore_index=True)
    alone, without = train()[0], train(mixed, loss={"extra_weight": 0.0})[0]
    assert probabilities(without).tolist() == probabilities(alone).tolist()
