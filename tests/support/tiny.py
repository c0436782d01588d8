"""Tiny models of real architectures, and params that train them in a second."""

from functools import cache
from pathlib import Path

from subjectivity.pipeline.params import check_params, merge
from subjectivity.schema import read_yaml

ROOT = Path(__file__).parents[2]
STARTER = ROOT / "data/starter"
WHOLE = {"layers": "all", "trained_layers": "all"}
SPECIAL = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}


def tokenizer():
    """A vocabulary of the starter's common English and German words, the same on every run."""
    from collections import Counter

    from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
    from transformers import PreTrainedTokenizerFast

    split = pre_tokenizers.Whitespace()
    text = " ".join((STARTER / code / "train.tsv").read_text("utf-8") for code in ("en", "de"))
    counts = Counter(word for word, _ in split.pre_tokenize_str(text.lower()) if word != "subj")
    words = [*SPECIAL.values(), *(word for word, _ in counts.most_common(600))]
    core = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "[UNK]"))
    core.normalizer, core.pre_tokenizer = normalizers.Lowercase(), split
    core.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return PreTrainedTokenizerFast(tokenizer_object=core, eos_token="[SEP]", **SPECIAL)


def save_encoder(folder, architecture="bert", dtype=None, width=32):
    import torch
    from transformers import AutoConfig, AutoModel

    extras = {
        "distilbert": {"hidden_dim": 64},
        "deberta-v2": {  # as in DeBERTa-v3
            "relative_attention": True,
            "position_biased_input": False,
            "position_buckets": 32,
            "pos_att_type": ["p2c", "c2p"],
            "norm_rel_ebd": "layer_norm",
            "share_att_key": True,
        },
        "modernbert": dict.fromkeys(
            ["bos_token_id", "cls_token_id", "eos_token_id", "sep_token_id"], 2
        ),
    }
    words = tokenizer()
    config = AutoConfig.for_model(
        architecture,
        **{"vocab_size": len(words), "pad_token_id": 0, "max_position_embeddings": 300},
        **{"hidden_size": width, "intermediate_size": 2 * width},
        **{"num_hidden_layers": 4, "num_attention_heads": 2},
        **extras.get(architecture, {}),
    )
    torch.manual_seed(0)
    AutoModel.from_config(config).to(dtype or torch.float32).save_pretrained(folder)
    words.save_pretrained(folder)
    return str(folder)


def save_chat_model(folder):
    import torch
    from transformers import GPT2Config, GPT2LMHeadModel

    words = tokenizer()
    words.chat_template = "{% for turn in messages %}[CLS] {{ turn.content }}{% endfor %} :"
    torch.manual_seed(0)
    config = GPT2Config(
        vocab_size=len(words), n_embd=16, n_layer=1, n_head=2, bos_token_id=2, eos_token_id=3
    )
    GPT2LMHeadModel(config).save_pretrained(folder)
    words.save_pretrained(folder)
    return str(folder)


def tiny_settings(backbone):
    return {
        "model": {"backbone": backbone, "layers": 3, "trained_layers": 1},
        "train": {
            "epochs": 2,
            "min_steps": 0,
            "rate": 1e-3,
            "head_rate": 1e-2,
            "precision": "fp32",
        },
        "evaluate": {"resamples": 200},
    }


def params(*changes):
    """The project's params with absolute paths, then each of `changes`."""
    values = read_yaml(ROOT / "params.yaml")
    for section, key in [
        *[("data", "source"), ("augment", "rewrites"), ("augment", "prompts")],
        *[("evaluate", "cues"), ("evaluate", "reviews")],
        *[("annotate", "scores"), ("annotate", "guidelines")],
    ]:
        values[section][key] = str(ROOT / values[section][key])
    for change in changes:
        values = merge(values, change)
    return check_params(values)


@cache
def splits():
    """The starter's English and German, prepared."""
    from subjectivity.corpus.extras import read_with_extras
    from subjectivity.corpus.prepare import prepare

    chosen = params({"data": {"languages": ["de", "en"]}})
    return prepare(read_with_extras(chosen.data), chosen.preprocess)


def train(backbone, changes, rows=None, start=None):
    """A model and its curve."""
    from dataclasses import replace

    from subjectivity.pipeline.jobs import job_of
    from subjectivity.training.fit import fit
    from subjectivity.training.job import Data

    job = replace(job_of(params(tiny_settings(backbone), changes)), start=start)
    original, dev = splits()["train"], splits()["dev"]
    return fit(Data(original if rows is None else rows, original, dev, ["The starter."]), job)
