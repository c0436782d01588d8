"""Precision and recall of sentence borders, on NTREX's news sentences in ten languages.

The sentences of each article are joined into running paragraphs and split again, with the language
detected. A line without a final stop, which is mostly a headline, ends its paragraph, and no border
at a paragraph's end is counted. The rules were tuned on every other article, from the first.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, groupby
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import regex
import sentencex

from subjectivity.corpus.downloads import download, read_manifest
from subjectivity.files.markup import markdown
from subjectivity.text.borders import split_article
from subjectivity.text.quotations import Span, find_quotations

NTREX = Path(__file__).resolve().parents[1] / "data/ntrex"
ARTICLES = {
    "path": "ntrex/DOCUMENT_IDS.tsv",
    "sha256": "88a8b0ff1eae47e83f60dcde01075b8c87d75ced59ca09e0af1eb539958e05d5",
    "url": "https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/"
    "8561f6a622db9edad1217683e5c83daefd8bb2bf/DOCUMENT_IDS.tsv",
}
HALVES = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2)}
STOPPED = regex.compile(r"[\p{STerm}…;][\p{Quotation_Mark})\]\s\p{Cf}]*$")

Splitter = Callable[[str, str], list[int]]  # from a text and its language to its sentences' starts


def ours(text: str, _language: str) -> list[int]:
    """`split_article`, which is not told the language."""
    return [piece.start for piece in split_article(text)]


def peer(text: str, language: str) -> list[int]:
    """Plain sentencex, which is."""
    return [found["start_index"] for found in sentencex.get_sentence_boundaries(language, text)]


def articles(entry: dict[str, str]) -> list[list[str]]:
    """The lines of each article in one language."""
    names = download(ARTICLES).read_text("utf-8").split()
    lines = download(entry).read_text("utf-8-sig").removesuffix("\n").split("\n")
    groups = groupby(zip(names, lines, strict=True), key=lambda pair: pair[0])
    return [[line.strip() for _, line in group] for _, group in groups]


def joined(lines: Sequence[str]) -> tuple[str, set[int], list[Span]]:
    """An article's text, where its sentences start, and its paragraphs."""
    parts = [line + (" " if STOPPED.search(line) else "\n\n") for line in lines]
    text = "".join(parts)
    paragraphs = [found.span() for found in regex.finditer(r"[^\n]+", text)]
    return text, set(accumulate(map(len, parts[:-1]))), paragraphs


class Border(NamedTuple):
    """A true or a found border."""

    outcome: str  # right, missed or extra
    quoted: bool
    before: str
    after: str


def borders(lines: Sequence[str], language: str, split: Splitter) -> Iterator[Border]:
    """Those of one article, but for the ends of its paragraphs."""
    text, true, paragraphs = joined(lines)
    found = {start for start in split(text, language) if text[start:].strip()}
    quotations = find_quotations(text, paragraphs)
    for at in sorted((true | found) - {start for start, _ in paragraphs}):
        outcome = "missed" if at not in found else "right" if at in true else "extra"
        quoted = any(quotation.start < at < quotation.end for quotation in quotations)
        yield Border(outcome, quoted, text[max(0, at - 40) : at], text[at : at + 30])


def is_plain(border: Border, words: Counter[str]) -> bool:
    """Whether an extra border lies between a whole word with its full stop and a capital.

    A word is whole if it has five letters, or mostly stands without a stop in the same language.
    """
    last = regex.search(r"(\p{L}+)\.\s*$", border.before)
    whole = last and (len(last[1]) >= 5 or words[last[1]] > words[f"{last[1]}."])
    return bool(border.outcome == "extra" and whole and regex.match(r"\W*\p{Lu}", border.after))


def scores(found: Iterable[Border]) -> tuple[float, float]:
    """Precision and recall."""
    counts = Counter(border.outcome for border in found)
    right = counts["right"]
    return right / (right + counts["extra"]), right / (right + counts["missed"])


def row(
    name: str, own: list[Border], strict: list[Border], peers: list[Border]
) -> dict[str, object]:
    """A line of the table, from our borders, those of them that are not plain, and the peer's."""

    def outside(found: list[Border]) -> tuple[float, float]:
        return scores(border for border in found if not border.quoted)

    return {
        "Language": name,
        "Borders": sum(border.outcome != "extra" for border in own),
        **dict(zip(("P", "R"), scores(own), strict=True)),
        **dict(zip(("P outside", "R outside"), outside(own), strict=True)),
        "P outside, less plain ends": outside(strict)[0],
        **dict(zip(("sentencex P", "sentencex R"), outside(peers), strict=True)),
    }


def main() -> None:
    """Print the table for one half of the articles."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--mistakes", action="store_true", help="list those outside quotations")
    options = parser.parse_args()
    found, texts = {}, []
    for entry in read_manifest(NTREX):
        language, half = entry["language"], articles(entry)[HALVES[options.half]]
        words = Counter(regex.findall(r"\p{L}+\.?", download(entry).read_text("utf-8")))
        own, peers = ([b for a in half for b in borders(a, language, s)] for s in (ours, peer))
        found[language] = own, [border for border in own if not is_plain(border, words)], peers
        texts += [joined(lines)[0] for lines in half]
        for border in own:
            if options.mistakes and border.outcome != "right" and not border.quoted:
                print(language, border.outcome, repr(f"{border.before}|{border.after}"))
    rows = [row(language, *lists) for language, lists in found.items()]
    rows.append(row("All", *(list(chain(*lists)) for lists in zip(*found.values(), strict=True))))
    print(markdown(pd.DataFrame(rows)))
    start = time.process_time()
    sentences = sum(len(split_article(text)) for text in texts)
    print(f"\n{(time.process_time() - start) / sentences * 1e6:.0f} µs of CPU for a sentence")


if __name__ == "__main__":
    main()
