"""What makes exports and exporting quick leaves their answers alone."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

from subjectivity import Detector
from subjectivity.export import checks, conversion, tokenising
from subjectivity.export.compiled import TOKENS_PER_BATCH, batches
from subjectivity.models.model import Model
from subjectivity.models.network import Network
from support import tiny

DEV = tiny.splits()["dev"]
SENTENCES = list(DEV["sentence"])


@given(st.lists(st.integers(1, 128), max_size=200))
def test_full_batches_have_few_sizes_and_hold_every_sentence(lengths):
    found = list(batches(lengths, 128))
    assert sorted(index for rows, _ in found for index in rows) == list(range(len(lengths)))
    assert all(lengths[index] <= width <= 128 for rows, width in found for index in rows)
    assert {len(rows) * width for rows, width in found[:-1]} <= {*TOKENS_PER_BATCH, 8 * 128}


def test_a_score_does_not_depend_on_its_batch(exported):
    detector = Detector.load(exported)
    alone = [detector.probabilities([sentence])[0] for sentence in SENTENCES]
    assert detector.probabilities(SENTENCES) == pytest.approx(alone, abs=1e-5)


def test_sentencepiece_gives_the_ids_of_a_unigram_tokenizer(tmp_path):
    library = Tokenizer(models.Unigram())
    library.normalizer = normalizers.NFKC()
    words = [pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]
    library.pre_tokenizer = pre_tokenizers.Sequence(words)
    special = {"special_tokens": ["<s>", "</s>", "<unk>"], "unk_token": "<unk>"}
    trainer = trainers.UnigramTrainer(vocab_size=400, show_progress=False, **special)
    library.train_from_iterator(tiny.splits()["train"]["sentence"], trainer)
    library.post_processor = processors.RobertaProcessing(("</s>", 1), ("<s>", 0))
    tokenising.save_tokenizer(library, tmp_path)

    plain, rare = [*SENTENCES, "", " ﬁne\ttimes ", "😀😀 a☃b"], ["a <s> b", "a▁b"]
    expected = [text.ids for text in library.encode_batch(plain + rare)]
    assert tokenising.load_tokenizer(tmp_path)(plain + rare) == expected
    (tmp_path / tokenising.TOKENIZER).rename(tmp_path / "aside")
    assert tokenising.load_tokenizer(tmp_path)(plain) == expected[: len(plain)]
    (tmp_path / "aside").rename(tmp_path / tokenising.TOKENIZER)
    (tmp_path / tokenising.PIECES).unlink()  # as in an earlier export
    assert tokenising.load_tokenizer(tmp_path)(plain + rare) == expected


def test_only_the_graph_is_written_for_each_precision(trained, tmp_path):
    writer, times = conversion.Conversion(Model.load(trained).classifier, SENTENCES), []
    for precision in ("mixed", "bf16", "fp32"):
        writer.write(tmp_path, precision)
        times.append({file.name: file.stat().st_mtime_ns for file in tmp_path.glob("*.*")})
    rewritten = [{name for name in old if old[name] != new[name]} for old, new in pairwise(times)]
    graph = {"graph.xml", "graph.bin"}
    assert rewritten == [graph, {*graph, "embeddings.npy"}]
    assert np.load(tmp_path / "embeddings.npy").dtype == np.float32


def test_the_original_s_own_rounding_does_not_count_against_an_export(trained, monkeypatch):
    model = Model.load(trained)
    exact = model.predict(SENTENCES)["probability"].to_numpy()
    decision = model.settings.decision.model_copy(update={"threshold": np.median(exact[1:]) + 1e-6})
    model = Model(model.settings.model_copy(update={"decision": decision}), model.classifier)
    usual, model.classifier.precision = Network.log_odds, "bf16"

    def rounding(network, texts, cache=False):
        return usual(network, texts, cache) + 0.03 * (network.precision == "bf16")

    monkeypatch.setattr(Network, "log_odds", rounding)
    rounded = model.predict(SENTENCES)["probability"]
    assert ((rounded > decision.threshold) != (exact > decision.threshold)).any()
    assert checks.Original(model, DEV).check("fp32", exact).same_labels == 1
    assert model.classifier.precision == "bf16"
