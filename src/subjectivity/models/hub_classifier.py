"""Another team's checkpoint: any Hugging Face sequence classifier with two labels."""

import re

import transformers
from torch import Tensor

from subjectivity.cache.hub import find_pretrained
from subjectivity.errors import UserError
from subjectivity.models.batching import Batch
from subjectivity.models.config import FORMAT, Decision, ModelConfig
from subjectivity.models.devices import best_device
from subjectivity.models.model import Model
from subjectivity.models.network import Network
from subjectivity.models.pretrained import load_pretrained
from subjectivity.text.params import Normalisation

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
        subj_first = re.match(_SUBJECTIVE, names[0]) or re.match(_OBJECTIVE, names[1])
        self.order = [1, 0] if subj_first else [0, 1]

    def forward(self, batch: Batch) -> Tensor:
        """The logits of OBJ and SUBJ."""
        output = self.backbone(input_ids=batch.ids, attention_mask=batch.mask.long())
        return output.logits[:, self.order]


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
