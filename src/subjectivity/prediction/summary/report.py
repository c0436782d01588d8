"""A summary as one page that loads nothing."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from subjectivity.prediction.detector import Detector
from subjectivity.prediction.inputs import Failures
from subjectivity.prediction.shading import render
from subjectivity.prediction.summary import charts
from subjectivity.prediction.summary.dates import PERIODS, period_start
from subjectivity.prediction.summary.grouping import UNKNOWN, Keys
from subjectivity.prediction.summary.shares import CONFIDENCE, Share, Tally, beyond_noise, share_of
from subjectivity.prediction.summary.summarising import Summary
from subjectivity.prediction.tables import scored_articles

MAX_GROUPS = 20  # the largest ones are drawn and compared
MAX_TRENDS = 7
MAX_FINDINGS = 12
ALL = "All articles"

Group = tuple[str, Share]


class Comparison(NamedTuple):
    """Two groups or, if it is of a `series`, that one's later and earlier half."""

    one: Group
    other: Group
    series: str = ""

    @property
    def gap(self) -> float:
        """How much more opinion the first has."""
        return self.one[1].opinion_share - self.other[1].opinion_share


def render_report(
    summary: Summary, detector: Detector, sources: Sequence[str], failures: Failures
) -> str:
    """The page."""
    summary = _with_short_files(summary, sources)
    overall = summary.shares()[()]
    period = next((key for key in reversed(PERIODS) if _is_timeline(summary, key)), "")
    shares = {key: summary.shares(key) for key in summary.by if key != period}
    rankings = {key: _largest({k[0]: s for k, s in own.items()}) for key, own in shares.items()}
    timelines = _timelines(summary, period, rankings) if period else {}
    comparisons = [
        Comparison(*pair)
        for groups in rankings.values()
        for pair in combinations([group for group in groups if group[0] != UNKNOWN], 2)
    ]
    comparisons += [
        c for name, tallies in timelines.items() for c in _halves(name, tallies, period)
    ]
    real = beyond_noise([(c.one[1], c.other[1]) for c in comparisons])
    findings = [c for c, is_real in zip(comparisons, real, strict=True) if is_real]
    series = {name: {d: share_of(t) for d, t in own.items()} for name, own in timelines.items()}
    splits = [(example.keys, example.split()) for example in sorted(summary.examples)[::-1]]
    examples = scored_articles(detector, (((keys, s.document), s) for keys, s in splits))
    return render(
        "summary.html.jinja",
        model=detector.name,
        threshold=detector.threshold,
        confidence=CONFIDENCE,
        sources=[Path(source).resolve().name for source in sources],
        local=partial(_without_folders, sources),
        by=summary.by,
        overall=overall,
        rankings={
            key: (charts.ranking(groups, overall.opinion_share), groups, len(shares[key]))
            for key, groups in rankings.items()
        },
        period=period,
        trends=charts.trends(series, period) if period else {},
        compared=len(comparisons),
        found=len(findings),
        findings=sorted(findings, key=lambda c: -abs(c.gap))[:MAX_FINDINGS],
        groups=summary.shares(*summary.by),
        examples=sorted(examples, key=lambda example: -(example[1].opinion_share or 0)),
        empty=summary.empty,
        failures=list(failures.messages),
    )


def _without_folders(sources: Sequence[str], text: str) -> str:
    """A report is passed on, so it does not tell where on the disk its inputs lay."""
    source = next((Path(source) for source in sources if text.startswith(source)), Path())
    return text.removeprefix(f"{source.parent}{os.sep}")


def _with_short_files(summary: Summary, sources: Sequence[str]) -> Summary:
    """Nor do the groups of `--by file`. They lose the folder that all share, and so stay apart."""
    folders = [Path(source).parent for source in sources if Path(source).is_absolute()]
    if "file" not in summary.by or not folders:
        return summary
    shared, at = os.path.commonpath(folders) + os.sep, summary.by.index("file")

    def short(keys: Keys) -> Keys:
        return *keys[:at], keys[at].removeprefix(shared), *keys[at + 1 :]

    tallies: defaultdict[Keys, Tally] = defaultdict(Counter)
    for keys, tally in summary.tallies.items():
        tallies[short(keys)].update(tally)
    examples = [example._replace(keys=short(example.keys)) for example in summary.examples]
    return replace(summary, tallies=tallies, examples=examples)


def _is_timeline(summary: Summary, key: str) -> bool:
    """Whether a key names two periods or more, and nothing else."""
    if key not in summary.by:
        return False
    starts = [period_start(name, key) for (name,) in summary.grouped(key) if name != UNKNOWN]
    return len(starts) > 1 and all(starts)


def _largest(shares: dict[str, Share]) -> list[Group]:
    """The groups with the most articles, by their share of opinion."""
    largest = sorted(shares.items(), key=lambda group: -group[1].articles)[:MAX_GROUPS]
    return sorted(largest, key=lambda group: (group[0] == UNKNOWN, -group[1].opinion_share))


def _timelines(
    summary: Summary, period: str, rankings: dict[str, list[Group]]
) -> dict[str, dict[date, Tally]]:
    """The counts in each period: of all articles, and of the first other key's largest groups."""
    rows = [(ALL, name, tally) for (name,), tally in summary.grouped(period).items()]
    key = next((key for key in rankings if key not in PERIODS), None)
    if key and len(rankings[key]) > 1:
        largest = sorted(rankings[key], key=lambda group: -group[1].articles)[:MAX_TRENDS]
        cells = summary.grouped(key, period).items()
        rows += [(k[0], k[1], tally) for g, _ in largest for k, tally in cells if k[0] == g]
    timelines: dict[str, dict[date, Tally]] = {}
    for series, name, tally in rows:
        if start := period_start(name, period):
            timelines.setdefault(series, {})[start] = tally
    return timelines


def _halves(series: str, tallies: dict[date, Tally], period: str) -> Iterator[Comparison]:
    def group(days: Sequence[date]) -> Group:
        form = {"year": "%Y", "month": "%B %Y"}.get(period, "%d %B %Y")
        span = " to ".join(dict.fromkeys(day.strftime(form) for day in (days[0], days[-1])))
        return span, share_of(sum((tallies[day] for day in days), Counter()))

    days = list(tallies)
    if middle := len(days) // 2:
        yield Comparison(group(days[middle:]), group(days[:middle]), series)
