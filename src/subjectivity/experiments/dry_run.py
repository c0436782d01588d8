"""What a run would ask of a language model."""

from subjectivity.annotate.live import Annotator
from subjectivity.augment.augmenter import Augmenter
from subjectivity.corpus.extras import read_with_extras
from subjectivity.corpus.naming import UNLABELLED
from subjectivity.corpus.prepare import prepare
from subjectivity.models.kinds import LLM
from subjectivity.pipeline.params import Params
from subjectivity.pipeline.responses import recover_responses


def count_calls(params: Params) -> dict[str, tuple[str, int]]:
    """For each stage that can ask: what it wants, and how many calls that takes."""
    recover_responses()
    splits = prepare(read_with_extras(params.data), params.preprocess)
    augmenter = Augmenter(splits["train"], {n: params.of(n).augment for n in params.models})
    counts = {"augment": (f"{len(augmenter.requests)} rewrites", augmenter.calls_needed())}
    if params.annotate.is_live:
        scored = ["train", UNLABELLED] if params.learns else []
        if any(job.model.kind == LLM for job in params.jobs()):
            scored += ["dev", "dev_test", *["test"] * params.predict.test]
        texts = {text for split in scored for text in splits[split]["text"]}
        counts["annotate"] = (
            f"{len(texts)} scores",
            Annotator(params.annotate).calls_needed(texts),
        )
    return counts
