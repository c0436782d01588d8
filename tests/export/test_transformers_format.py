import json

import numpy as np
import pytest
import transformers
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, logit

from subjectivity import Detector
from subjectivity.errors import UserError
from subjectivity.export import exporter, transformers_folder
from subjectivity.export.normaliser import normaliser
from subjectivity.models.config import Decision
from subjectivity.models.model import Model
from subjectivity.text.normalise import normalise
from support import tiny

DEV = tiny.splits()["dev"]
RAW = [*DEV["sentence"], "The minis\u200fter  said so.", "Ein Vorschlag fu\u0308r das Land."]
LONG = "The minister said that the bank would not act. " * 60


def plain_model(folder, architecture="bert", model=None, **changes):
    """A saved model whose threshold lies between two dev sentences, and is far from a half."""
    backbone = tiny.save_encoder(folder / "backbone", architecture)
    train = {"epochs": 1, "allow_collapse": True, "rate": 3e-3}
    settings = {"model": {"head": "plain", **(model or {})}, "train": train, **changes}
    trained, _ = tiny.train(backbone, settings)
    log_odds = np.sort(trained.classifier.log_odds(list(DEV["text"])))
    slope, middle = 1 / log_odds.std(), log_odds[17:19].mean()
    decision = Decision(slope=slope, intercept=logit(0.3) - slope * middle, threshold=0.3)
    settings = trained.settings.model_copy(update={"decision": decision})
    Model(settings, trained.classifier, trained.seen).save(folder / "model")
    return folder / "model"


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [
        ("bert", {"trained_layers": "all"}),
        ("xlm-roberta", {"trained_layers": 2, "rank": 4}),
        ("deberta-v2", {}),
    ],
)
def test_the_pipeline_answers_as_the_model(architecture, settings, tmp_path, cli):
    original = Detector.load(plain_model(tmp_path, architecture, settings))
    DEV[["sentence", "label"]].to_csv("dev.csv", index=False)
    printed = cli("export", "--format=transformers", "--model=model", "--dev=dev.csv", "-o", "out")
    assert "Wrote out" in printed
    (tmp_path / "backbone").rename(tmp_path / "gone")

    classify = transformers.pipeline("text-classification", "out", truncation=True)
    expected, answers = original.predict(RAW), classify(RAW)
    assert [answer["label"] for answer in answers] == [one.label for one in expected]
    assert {answer["label"] for answer in answers} == {"SUBJ", "OBJ"}
    odds = [logit(a["score"]) * (1 if a["label"] == "SUBJ" else -1) for a in answers]
    probabilities = pytest.approx(original.probabilities(RAW), abs=0.005)
    assert expit(odds + logit(0.3)) == probabilities
    assert classify(LONG)[0]["label"] in ("SUBJ", "OBJ")
    assert json.loads((tmp_path / "out/config.json").read_bytes())["num_hidden_layers"] == 3

    assert len({file.stat().st_mode for file in (tmp_path / "out").glob("[cm]o*")}) == 1

    reopened = Detector.load("out")
    assert [one.label for one in reopened.predict(RAW)] == [one.label for one in expected]
    same = pytest.approx(original.probabilities([*RAW, LONG]), abs=0.005)
    assert reopened.probabilities([*RAW, LONG]) == same
    assert reopened.model.seen.contains(tiny.splits()["train"]["sentence"]).all()
    card = (tmp_path / "out/README.md").read_text("utf-8")
    assert "pipeline_tag: text-classification" in card
    assert "The starter." in card
    assert "does not repair mojibake" in card
    for export in (exporter.export, transformers_folder.export):
        with pytest.raises(UserError, match="an export already"):
            export(reopened.model, DEV, tmp_path / "again")


def test_a_head_that_does_not_fit_names_the_recipe(trained, tmp_path):
    with pytest.raises(UserError, match=r"has the linear head.*subjectivity run transformers"):
        transformers_folder.export(Model.load(trained), DEV, tmp_path / "out")


def test_raw_sentences_that_the_pipeline_reads_otherwise_fail_the_check(tmp_path):
    model = Model.load(plain_model(tmp_path))
    escaped = DEV.assign(sentence=DEV["sentence"].str.replace("e", "&#101;"))
    with pytest.raises(UserError, match="cannot repair mojibake and HTML entities"):
        transformers_folder.export(model, escaped, tmp_path / "out")
    assert not (tmp_path / "out").exists()


PARTS = [
    *["the", " ", "  ", "\t", "\u200f", "\x07", "u\u0308", "!", "?", ".", "…", "„", "—", "’"],
    *["كَتَبَ", "ـ", " м’яч ", " λογοσ ", " µια ", " #tag ", " @name ", " https://a.b/c?d "],
]
OPTIONAL = ["punctuation", "urls", "hashtags", "mentions", "repeated_punctuation"]


@pytest.mark.parametrize("more", [False, True])
def test_the_tokenizer_normalises_as_we_do(more):
    steps = tiny.params().preprocess.normalise.model_copy(update=dict.fromkeys(OPTIONAL, more))
    theirs = normaliser(steps, None)

    @given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
    def same(text):
        assert theirs.normalize_str(text) == normalise(text, steps)

    same()
