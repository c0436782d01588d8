"""What a run would ask of a language model."""

from subjectivity.augment.augmenter import Augmenter
from subjectivity.corpus.extras import read_with_extras
from subjectivity.corpus.prepare import prepare
from subjectivity.pipeline.params import Params
from subjectivity.pipeline.responses import recover_responses


def count_calls(params: Params) -> tuple[int, int]:
    """The rewrites that the run wants, and how many of them need a call."""
    recover_responses()
    train = prepare(read_with_extras(params.data), params.preprocess)["train"]
    augmenter = Augmenter(train, {name: params.of(name).augment for name in params.models})
    return len(augmenter.requests), augmenter.calls_needed()
