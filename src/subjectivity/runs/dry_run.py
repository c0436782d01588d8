"""What a run would ask of a language model."""

from subjectivity.augment.augmenter import Augmenter
from subjectivity.corpus.extras import with_extras
from subjectivity.corpus.params import DataParams
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import open_corpus
from subjectivity.runs.params import Params
from subjectivity.runs.responses import recover_responses


def count_calls(params: Params) -> tuple[int, int]:
    """The rewrites that the run wants, and how many of them need a call."""
    recover_responses()
    data = params.data
    extras = {name: open_corpus(DataParams(source=name, languages="all")) for name in data.extra}
    rows = with_extras(open_corpus(data).read(data), extras, data)
    train = prepare(rows, params.preprocess)["train"]
    augmenter = Augmenter(train, {name: params.of(name).augment for name in params.models})
    return len(augmenter.requests), augmenter.calls_needed()
