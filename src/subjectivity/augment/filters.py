"""Which replies are fit to train on."""

from collections.abc import Iterable

from subjectivity.augment.generator import Request
from subjectivity.augment.prompts import Prompts
from subjectivity.llm.replies import Reply
from subjectivity.text.fingerprint import fingerprint

KEPT = "kept"
REJECTIONS = ("empty", "cut_off", "refused", "unchanged", "held_out", "duplicate", "wrong_language")
QUOTES = '"“”„«»'
LANGUAGE_MARGIN = 10  # in log-likelihood; short sentences in related languages differ by less


def tidy(text: str, source: str) -> str:
    """Drop a model's reasoning, and quotation marks around its answer, which would signal OBJ."""
    text = " ".join(text.rpartition("</think>")[2].split())
    marks = [index for index, character in enumerate(text) if character in QUOTES]
    if marks == [0, len(text) - 1] and source[0] not in QUOTES and source[-1] not in QUOTES:
        return text[1:-1].strip()
    return text


class Filter:
    """Judges the replies for one training set, in turn."""

    def __init__(self, prompts: Prompts, train: Iterable[str], held_out: Iterable[str]) -> None:
        self._prompts = prompts
        self._seen = set(map(fingerprint, train))
        self._held_out = set(map(fingerprint, held_out))

    def verdict(self, request: Request, reply: Reply) -> str:
        """`kept`, or the first of `REJECTIONS` that applies."""
        text, source = reply.text, request.sentence
        new_refusal = self._prompts.sounds_refused(text) > self._prompts.sounds_refused(source)
        if reply.is_refusal or new_refusal:
            return "refused"
        if not any(map(str.isalpha, text)):
            return "empty"
        if not reply.is_whole:
            return "cut_off"
        identity = fingerprint(text)
        if identity == fingerprint(source):
            return "unchanged"
        if identity in self._held_out:
            return "held_out"
        if identity in self._seen:
            return "duplicate"
        if _switched_language(text, request):
            return "wrong_language"
        self._seen.add(identity)
        return KEPT


def _switched_language(text: str, request: Request) -> bool:
    """Whether the text is clearly in neither the stated language nor what its source looks like."""
    import py3langid

    likelihoods = dict(py3langid.rank(text.lower()))
    allowed = (request.language, py3langid.classify(request.sentence.lower())[0])
    best_allowed = max(likelihoods[code] for code in allowed if code in likelihoods)
    return bool(max(likelihoods.values()) - best_allowed > LANGUAGE_MARGIN)
