"""Another team's checkpoint: any Hugging Face sequence classifier with two labels."""

import logging
import re
from pathlib import Path

import numpy as np
import transformers
from torch import Tensor

from subjectivity.cache.hub import find_pretrained
from subjectivity.corpus.labels import OBJ, SUBJ
from subjectivity.errors import UserError
from subjectivity.models.batching import Batch
from subjectivity.models.config import FORMAT, Decision, ModelConfig
from subjectivity.models.devices import best_device, inference_precision
from subjectivity.models.model import Model
from subjectivity.models.network import Network
from subjectivity.models.pretrained import load_pretrained
from subjectivity.schema import read_yaml
from subjectivity.text.params import Normalisation

logger = logging.getLogger(__name__)

PROBES = Path(__file__).with_name("probes.yaml")
MIN_AGREEMENT = 0.8  # of the pairs of an opinion and a report: those in one order, less the others
MIN_GAP = 0.1  # between their mean probabilities
MAX_LENGTH = 512  # tokens, unless the checkpoint allows fewer
_NEGATED = r"(?:no[nt]?|un)[\W_]*"
_SUBJECTIVE = "subj|opinion|bias"
_OBJECTIVE = rf"obj|fact|neutral|{_NEGATED}(?:{_SUBJECTIVE})"


class HubClassifier(Network):
    """A classifier with its own head."""

    def __init__(self, reference: str) -> None:
        super().__init__()
        self.checkpoint = find_pretrained(reference)
        config = transformers.PreTrainedConfig.get_config_dict(self.checkpoint.folder)[0]
        if not any("SequenceClassification" in a for a in config.get("architectures") or []):
            raise UserError(f"{reference} is not a sequence classifier: its head would be random.")
        self.tokenizer, self.backbone, self.windows = load_pretrained(
            self.checkpoint, transformers.AutoModelForSequenceClassification, MAX_LENGTH
        )
        self.pad_id = self.backbone.config.pad_token_id or self.tokenizer.pad_token_id or 0
        self.backbone.config.pad_token_id = self.pad_id
        names = [str(name).lower() for _, name in sorted(self.backbone.config.id2label.items())]
        if len(names) != 2:
            raise UserError(f"{reference} has {len(names)} labels, and should have two.")
        self.precision = inference_precision(self.backbone.config.hidden_size, best_device())
        self.order = [0, 1]
        if self._is_subj_first(names):
            self.order = [1, 0]

    def forward(self, batch: Batch) -> Tensor:
        """The logits of OBJ and SUBJ."""
        output = self.backbone(input_ids=batch.ids, attention_mask=batch.mask.long())
        return output.logits[:, self.order]

    def _is_subj_first(self, names: list[str]) -> bool:
        """Go by the labels' names, and else by how it scores plain sentences."""
        for first, second in (names, names[::-1]):
            if re.match(_SUBJECTIVE, first) or re.match(_OBJECTIVE, second):
                return first == names[0]
        about = f"The labels of {self.checkpoint.name} are called {' and '.join(names)}"
        for language, sentences in read_yaml(PROBES).items():
            subj, obj = (Decision().probability(self.log_odds(sentences[k])) for k in (SUBJ, OBJ))
            agreement = abs(np.sign(subj[:, None] - obj).mean())
            if agreement >= MIN_AGREEMENT and abs(gap := subj.mean() - obj.mean()) >= MIN_GAP:
                chosen = names[int(gap > 0)]
                logger.warning(f"{about}. On plain sentences ({language}), {chosen} is SUBJ.")
                return bool(gap < 0)
        raise UserError(
            f"{about}, and on plain sentences neither of them is SUBJ. If one is, call them SUBJ "
            "and OBJ under id2label, in the config.json of a local copy."
        )


def load_hub_classifier(reference: str) -> Model:
    """The checkpoint as a model that takes text as it is, with a threshold of a half."""
    network = HubClassifier(reference).to(best_device())
    steps = dict.fromkeys(Normalisation.model_fields, False) | {"emoji": "keep"}
    settings = ModelConfig(
        format=FORMAT,
        model=None,
        normalise=Normalisation.model_validate(steps),
        decision=Decision(),
        languages=[],
        credits=[f"The checkpoint {network.checkpoint.pinned}, under its own licence."],
    )
    return Model(settings, network)
