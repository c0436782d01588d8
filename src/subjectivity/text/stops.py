"""Which of a paragraph's stops end a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import regex

from subjectivity.text import abbreviations as known
from subjectivity.text.language import Languages
from subjectivity.text.quotations import MARKS

SHORT = 7  # the most letters in an abbreviation
ASIDE = 200  # characters in brackets that still belong to the sentence around them
CLAUSE = 6  # words; a year after fewer opens its sentence, as in "W 2020 r. Polska"

_EMOJI = r"[\p{Emoji_Presentation}\p{Extended_Pictographic}\ufe0f--[©®▪▶]]"
_STOPS = regex.compile(r"[\p{STerm}…;\u037e།]++")
_CLOSING = regex.compile(
    rf"""
    (?P<marks> (?: (?![「『]|[„«]\w|“\p{{Lo}}) [{MARKS})\]）] )*+ (?: \s?[»”](?!\w) )? )
    (?: \[\d{{1,3}}\] | \s*+{_EMOJI}++ | \s[:;]-?[()DP](?!\w) | \p{{Cf}} ){{0,40}}+
    (?= (?P<space>\s*+) (?P<lead>[^\p{{L}}\p{{N}}\p{{STerm}}…,،]{{0,40}}+)
        (?P<next>[\p{{L}}\p{{N}}]\w{{0,30}}+) )
    """,
    regex.VERBOSE | regex.V1,
)
_BEFORE = regex.compile(r"(?r)(?:[\w°'’]{1,30}+[.:,/-]?){0,3}\w{1,30}+")
_BARE = regex.compile(r"\b\p{L}++(?![.\w])")
_GREEK = regex.compile(r"\p{Greek}")
_LOWER_NAME = regex.compile(r"\p{Ll}{1,4}['’-]?\p{Lu}|(?:(?:van|von|der?|d[aiu]|bin) ){1,2}\p{Lu}")
_LIST_NUMBER = regex.compile(r"\W{0,9}(?:\d{1,3}(?:\.\d\d?){0,4}|[IVX]{1,5}|\p{L})")
_ORDINAL = regex.compile(r"\d{1,3}|\d\d?[.-]\d\d?|[IVX]+")
_YEAR = regex.compile(r"(?<=\d\s?(?:r|г|гг|р|рр))")
_NO_INITIAL = regex.compile(
    r"(?<=War I|Plan [A-C]|[Vv]itamin [A-E]|\b(?:on|auf|su) X|\d\s?[mlgsh])"
)
_NAMED = regex.compile(r"\.|\s\p{Lu}")
_ASKED = regex.compile(r"(?:\p{Lu}[\w.’'-]*+ ){1,3}(?:asked|said|shouted|wrote|added|replied)[.,]")
_CREDIT = regex.compile(r"\s*+[(\[][^\p{STerm})\]]{1,30}[)\]]\s*+\Z")
# These scripts end a sentence with a space, but also set one around names and before conjunctions.
_UNSTOPPED = r"[\p{Thai}\p{Lao}]"
_SPACE = regex.compile(
    rf"(?<={_UNSTOPPED}{{15}})(?<!ว่า|คือ|เช่น|ได้แก่|ๆ)\s++"
    rf"(?!และ|หรือ|ซึ่ง|ที่|เพื่อ|โดย|ว่า|ແລະ|ຫຼື)(?={_UNSTOPPED}{{15}})"
)
_EMOJI_STOP = regex.compile(
    rf"(?<=\w\w ?){_EMOJI}(?:\u200d?{_EMOJI})*+(?= (?P<next>\w\w++))", regex.V1
)
_THAI_OR_EMOJI = regex.compile("[\u0e00-\u0eff\u2600-\u27bf\U0001f000-\U0001faff]")


@dataclass
class Stops:
    """The stops of one article."""

    text: str
    languages: Languages

    def cuts(self, start: int, end: int) -> list[int]:
        """Where the sentences of a paragraph end, after any closing marks, but for the last."""
        cuts = set(self._after_stops(start, end))
        if self._may_lack_stops:
            cuts.update(space.start() for space in _SPACE.finditer(self.text, start, end))
            emoji = _EMOJI_STOP.finditer(self.text, start, end)
            cuts.update(found.end() for found in emoji if self._starts(found))
        return sorted(cuts)

    def _after_stops(self, start: int, end: int) -> Iterator[int]:
        cased = not self.text[start:end].islower()
        for stop in _STOPS.finditer(self.text, start, end):
            after = stop.start() > start and _CLOSING.match(self.text, stop.end(), end)
            if after and self._ends(start, stop, after, cased) and not self._is_aside(start, after):
                yield (start := after.end())

    def _ends(
        self, start: int, stop: regex.Match[str], after: regex.Match[str], cased: bool
    ) -> bool:
        text, at, sign = self.text, stop.start(), stop[0].replace("\u037e", ";")
        marks, space, following = after.group("marks", "space", "next")
        if sign == ";" and not _GREEK.search(text, max(start, at - 30), at):
            return False
        if not (sign.isascii() or sign[-1] == "…"):  # as 。and ؟, which have no other use
            return not (marks and following[0] in "とっ")
        if not space:
            glued = text[max(start, at - 3) : at]
            return (
                glued.isalpha() and glued.islower() and len(following) > 1 and self._starts(after)
            )
        lower = following[0].islower() and (cased or bool(marks))
        if lower and sign != ".":
            return not (marks or after["lead"]) and bool(_LOWER_NAME.match(following))
        if sign.endswith(("..", "…")):
            return following[0].isupper()
        if sign != ".":
            return not (marks and _ASKED.match(text, after.start("next")))
        if not (before := _BEFORE.match(text, start, at)):
            return not lower
        if lower:
            return self._ends_before_lower_case(before[0], at, after)
        if marks and marks[0] not in ")]":
            return True
        if before[0] in known.TITLES or _LIST_NUMBER.fullmatch(text, start, at):
            return False
        return self._starts(after) or self._is_whole(before[0], start, at, following)

    def _starts(self, after: regex.Match[str]) -> bool:
        """Whether the next word plainly starts a sentence."""
        word, end = after["next"], after.end("next")
        if word in known.PARTICLES:
            return not _NAMED.match(self.text, end)
        return word in known.STARTERS and not self.text.startswith((".", "-"), end)

    def _is_whole(self, word: str, start: int, at: int, following: str) -> bool:
        """Whether the word before a full stop is no abbreviation or ordinal number."""
        if _ORDINAL.fullmatch(word) and (len(word) > 1 or word.isdigit()):
            return self.languages.at(at) not in known.ORDINALS
        if _YEAR.match(self.text, at):
            return len(self.text[max(start, at - 200) : at].split()) > CLAUSE
        if not word.endswith("str"):
            word = word.rpartition("-")[2] if word[0].isupper() else word  # as in Ex-Gov.
            if known.has_short_form(word):
                return bool(_NO_INITIAL.match(self.text, at))
            if len(word) > SHORT or word.isupper() or not word[0].isalpha():
                return True
        if known.is_abbreviation(word, self.languages.at(at)) or word in known.TITLES:
            return False
        return not (following[0].isdigit() and word.lower() in known.NUMBERED)

    def _ends_before_lower_case(self, word: str, at: int, after: regex.Match[str]) -> bool:
        """It takes a name such as eBay after the stop, or a word before it that is surely whole."""
        if word in known.TITLES or known.has_short_form(word) or _ORDINAL.fullmatch(word):
            return False
        if not _LOWER_NAME.match(self.text, after.start("next")):
            plain = word.isalpha() and len(word) > 3 and not (after["marks"] or after["lead"])
            if not (plain and (len(word) > SHORT + 1 or word in self._bare_words)):
                return False
        return not known.is_abbreviation(word, self.languages.at(at))

    def _is_aside(self, start: int, after: regex.Match[str]) -> bool:
        """Whether brackets around or after a stop belong to the sentence."""
        text, at = self.text, after.start()
        if after["lead"] and _CREDIT.match(text, after.end(), after.endpos):
            return True
        opened = text.rfind("(", max(start, at - ASIDE), at)
        if opened < 0 or ")" in text[opened:at] or opened - start < 4:
            return False
        if ")" in after["marks"]:
            return text[at - 1] != "." and not self._starts(after)
        return ")" in text[at : min(at + ASIDE, after.endpos)].partition("(")[0]

    @cached_property
    def _bare_words(self) -> set[str]:
        return set(_BARE.findall(self.text))

    @cached_property
    def _may_lack_stops(self) -> bool:
        return not self.text.isascii() and bool(_THAI_OR_EMOJI.search(self.text))
