"""Exports a model as one of transformers' own classifiers, which needs none of our code."""

import json
import shutil
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
import transformers
from scipy.special import logit
from torch import Tensor

from subjectivity.corpus.labels import LABELS, SUBJ
from subjectivity.corpus.metrics import Floats
from subjectivity.errors import UserError
from subjectivity.export.checks import MAX_DRIFT, MAX_F1_LOSS, MIN_AGREEMENT, Check, Original
from subjectivity.export.loading import TRANSFORMERS_CONFIG
from subjectivity.export.normaliser import left_out, normaliser
from subjectivity.files.markup import markdown
from subjectivity.files.outputs import check_new_folder, whole, write_json, write_text
from subjectivity.models.card import model_card
from subjectivity.models.config import FORMAT, Decision, ModelConfig
from subjectivity.models.embeddings import PartialEmbedding
from subjectivity.models.heads import PlainHead
from subjectivity.models.model import Model
from subjectivity.models.transformer import Transformer
from subjectivity.progress import progress

# What each architecture's classifier calls the two layers of the plain head.
_ROBERTA = ("classifier.dense", "classifier.out_proj")
HEAD_LAYERS = {
    "bert": ("bert.pooler.dense", "classifier"),
    "camembert": _ROBERTA,
    "deberta-v2": ("pooler.dense", "classifier"),
    "roberta": _ROBERTA,
    "xlm-roberta": _ROBERTA,
}
BATCH_SIZE = 16
SURE = 1e-6  # a threshold of 0 or 1 has no log-odds, so it is moved by this much

_METADATA = """\
---
library_name: transformers
pipeline_tag: text-classification
language: {languages}
---

"""

_USAGE = """\
```python
from transformers import pipeline

classify = pipeline("text-classification", "{name}", truncation=True)
classify(["This budget is a disgrace."])
```

The calibration and the threshold of {threshold:.3f} are part of the last layer, so the label with
the higher score is the answer. For the calibrated log-odds of SUBJ, take its logit less that of
OBJ, and add {shift:.4f}.

The pipeline reads up to {limit} tokens of a sentence at once. The model was trained on up to
{trained}. The tokenizer normalises text as in training{exceptions}."""

_CHECK = """\
The pipeline's answers on {count} raw dev sentences were held against the original's. Dev tuned the
model, so its macro-F1 flatters.

{checks}"""


def export(model: Model, dev: pd.DataFrame, folder: Path) -> list[Check]:
    """Write a folder for `transformers.pipeline`, and check it on `dev` as any export."""
    check_new_folder(folder)
    network, head = _fitting(model)
    original, threshold = Original(model, dev), model.settings.decision.threshold
    shift = float(logit(np.clip(threshold, SURE, 1 - SURE)))
    # The folder's own log-odds are zero at the threshold. This turns them back, for `Detector`.
    decision = Decision(intercept=shift, threshold=threshold)
    with whole(folder) as staged:
        _classifier(network, head, model.settings.decision, shift).save_pretrained(staged)
        for weights in staged.glob("*.safetensors"):  # which only their owner could read
            shutil.copymode(staged / TRANSFORMERS_CONFIG, weights)
        limit = _save_tokenizer(network, model.settings, staged)
        found = decision.probability(_pipeline_log_odds(staged, list(dev["sentence"])))
        check, missing = original.check("fp32", found), left_out(model.settings.normalise)
        if not check.passed:
            raise _failure(check, missing)
        changes = {"format": FORMAT, "exported": "fp32", "decision": decision}
        model.settings.model_copy(update=changes).save(staged)
        model.seen.save(staged)
        usage = _USAGE.format(
            name=folder.name,
            threshold=threshold,
            shift=shift,
            limit=limit,
            trained=network.windows.max_length,
            exceptions=f", but does not {', or '.join(missing)}" if missing else "",
        )
        checked = _CHECK.format(count=len(dev), checks=markdown(pd.DataFrame([check])))
        card = model_card(folder.name, usage, {folder.name: staged}, {"The check": checked})
        metadata = _METADATA.format(languages=json.dumps(model.settings.languages))
        write_text(metadata + card, staged / "README.md")
    return [check]


def _fitting(model: Model) -> tuple[Transformer, PlainHead]:
    """The model's network and head, if transformers has a class that computes the same."""
    network, params = model.classifier, model.settings.model
    if model.settings.exported:
        raise UserError("This model is an export already.")
    if model.settings.members:
        problem = "is an ensemble"
    elif params is None:
        raise UserError("This model is in the format of transformers already.")
    elif not isinstance(network, Transformer):
        problem = f"is of the kind {params.kind}"
    elif not isinstance(network.head, PlainHead):
        problem = f"has the {params.head} head"
    elif (architecture := network.encoder.backbone.config.model_type) not in HEAD_LAYERS:
        problem = f"has a {architecture} backbone"
    elif not hasattr(network.encoder.tokenizer, "backend_tokenizer"):
        problem = "has no tokenizer.json"
    else:
        return network, network.head
    raise UserError(
        f"This model {problem}, so no class of transformers can run it. The format needs one "
        f"network with model.head set to plain, on a backbone of the type "
        f"{' or '.join(HEAD_LAYERS)}. The recipe `transformers` trains one: subjectivity run "
        "transformers, with -S data.source=... for your own labels."
    )


@torch.no_grad()
def _classifier(network: Transformer, head: PlainHead, decision: Decision, shift: float) -> Any:
    """The network in transformers' class, with calibrated log-odds that are lower by `shift`."""
    config = deepcopy(network.encoder.backbone.config)
    config.num_hidden_layers = network.encoder.depth
    config.id2label = dict(enumerate(LABELS))
    config.label2id = {label: number for number, label in enumerate(LABELS)}
    if config.model_type == "deberta-v2":
        config.update({"pooler_hidden_act": "tanh", "pooler_hidden_size": config.hidden_size})
    with transformers.initialization.no_init_weights():
        classifier = transformers.AutoModelForSequenceClassification.from_config(config)

    halves = torch.tensor([-0.5, 0.5])  # of the log-odds, for OBJ and SUBJ
    weight, bias = (decision.slope * (p[1] - p[0]).cpu() for p in head.output.parameters())
    pooler, output = HEAD_LAYERS[config.model_type]
    state = _backbone_state(network, f"{classifier.base_model_prefix}.") | {
        **head.pooler.state_dict(prefix=f"{pooler}."),
        f"{output}.weight": halves.outer(weight),
        f"{output}.bias": halves * (bias + decision.intercept - shift),
    }
    classifier.load_state_dict({name: state[name] for name in classifier.state_dict()}, assign=True)
    return classifier


def _backbone_state(network: Transformer, prefix: str) -> dict[str, Tensor]:
    """The backbone's weights, with any trained embedding rows back in their table."""
    backbone = network.encoder.backbone
    state: dict[str, Tensor] = backbone.state_dict(prefix=prefix)
    for name, part in backbone.named_modules():
        if isinstance(part, PartialEmbedding):
            state[f"{prefix}{name}.weight"] = part.table.weight.index_put((part.tokens,), part.rows)
    return state


def _save_tokenizer(network: Transformer, settings: ModelConfig, folder: Path) -> int:
    """Write the tokenizer with our normalisation in front. Returns its limit in tokens."""
    own, config = network.encoder.tokenizer, network.encoder.backbone.config
    tokenizer = deepcopy(own.backend_tokenizer)
    tokenizer.normalizer = normaliser(settings.normalise, tokenizer.normalizer)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    limit: int = config.max_position_embeddings - 2  # RoBERTa's first two are not for tokens
    # An architecture's own tokenizer class would build its normaliser anew, and lose ours.
    generic = {"tokenizer_class": "PreTrainedTokenizerFast", "model_max_length": limit}
    inputs = {"model_input_names": ["input_ids", "attention_mask"]}
    write_json(generic | inputs | own.special_tokens_map, folder / "tokenizer_config.json")
    return limit


def _pipeline_log_odds(folder: Path, sentences: list[str]) -> Floats:
    classify: Any = transformers.pipeline(
        "text-classification", str(folder), truncation=True, top_k=None, function_to_apply="none"
    )
    order = sorted(range(len(sentences)), key=lambda index: len(sentences[index]))  # less padding
    answers = classify(
        (sentences[index] for index in progress(order, "Checking")), batch_size=BATCH_SIZE
    )
    log_odds = np.zeros(len(sentences))
    log_odds[order] = [
        sum(one["score"] if one["label"] == SUBJ else -one["score"] for one in answer)
        for answer in answers
    ]
    return log_odds


def _failure(check: Check, missing: list[str]) -> UserError:
    cannot = f" Its tokenizer cannot {', or '.join(missing)}." if missing else ""
    return UserError(
        f"Through transformers' pipeline, {check.same_labels:.1%} of the dev labels stay "
        f"({MIN_AGREEMENT:.1%} must), probabilities move by {check.drift:.3f} ({MAX_DRIFT} may), "
        f"and macro-F1 goes from {check.original_f1:.3f} to {check.macro_f1:.3f} (it may fall by "
        f"{MAX_F1_LOSS}). The pipeline reads a long sentence at once, and not in windows.{cannot} "
        "Train with a higher model.max_length, or with fewer steps of preprocess.normalise."
    )
