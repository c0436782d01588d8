"""Which language a text is in."""

import unicodedata
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

SAMPLE = 2000  # characters
WINDOW = 400  # characters that tell an article's language


def detect_language(text: str, among: Collection[str] = ()) -> str:
    """The likeliest language's code, if possible one of those that it is `among`."""
    import py3langid

    ranked = [code for code, _ in py3langid.rank(text[:SAMPLE]) if code in among] if among else []
    return str(ranked[0] if ranked else py3langid.classify(text[:SAMPLE])[0])


@contextmanager
def loading_languages() -> Iterator[None]:
    """Unpack the language detector on another core while a block runs. It takes half a second."""
    import py3langid  # here, since two threads must not import numpy at once

    with ThreadPoolExecutor(1) as pool:
        pool.submit(py3langid.classify, "")
        yield


@dataclass
class Languages:
    """An article's languages. Each is found when it is first needed, and once for its script."""

    text: str
    given: str | None = None
    _by_script: dict[str, str] = field(default_factory=dict)

    def at(self, position: int) -> str:
        """The language around a place."""
        if self.given:
            return self.given
        near = self.text[max(0, position - 20) : position + 20]
        letter = max(filter(str.isalpha, near), default="a")  # other scripts come after Latin
        script = unicodedata.name(letter, "").partition(" ")[0]
        if script not in self._by_script:
            start = max(0, min(position - WINDOW // 2, len(self.text) - WINDOW))
            self._by_script[script] = detect_language(self.text[start : start + WINDOW])
        return self._by_script[script]
