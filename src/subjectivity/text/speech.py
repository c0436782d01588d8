"""Finds speech that a dash introduces, as is usual in Polish, Ukrainian or Greek news."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import regex

from subjectivity.text.language import Languages
from subjectivity.text.quotations import MARKS, Span

DASHES = "—–―-"
LANGUAGES = {"pl", "uk", "bg", "ro", "el", "ru", "be", "es", "pt", "fr", "tr", "sv", "no", "fi"}

# The stems of verbs that report speech.
_SAYS = r"""(?:
    (?:po|za|od|odpo|zapo)wi(?:edzia|ada)|mówi|doda[łjl]|podkreśl|(?:s|po)?twierdz|oceni|zaznacz
    |wyjaśni|tłumacz|przyzna|zauważ|(?:po)?inform(?:uj|owa)|(?:na)?pis(?:ał|ze)|(?:za|s)?pyta[łl\W]
    |(?:s)?koment(?:uj|owa)|apel(?:uj|owa)|zaapel|oświadcz|przekon(?:uj|ywa)|ostrzeg|wskaz(?:uj|ał|yw)
    |zapewni|opowiada|relacjon|wspomina|uważa|podsumow|przekaza|dopyt|wylicza|argument(?:uj|owa)
    |сказа|каже|заяви|зазнач|дода[влє]|наголо|поясн|розпові|повідом|підкресл|запита|відпові[вл]|вважа
    |каза|добав[ия]|обясн|коментира|подчерта|посочи|отбеляз|попита|отговори|допълни|отмети|говорит
    |(?:a|au)\ (?:mai\ )?(?:spus|declarat|afirmat|zis|adăugat|explicat|precizat|întrebat|răspuns)
    |spune|afirmă|explică|είπ[εα]|λέει|δήλωσ|τόνισ|πρόσθεσ|ανέφερ|σημείωσ|ρώτησ|απάντησ|εξήγησ
    |dijo|afirmó|dedi|diye|säger|sier|sanoo|dit-|disse
)"""
_REPORTED = regex.compile(
    rf"(?:\s[{DASHES}]\s?|,\s){_SAYS}"
    rf"|(?<=[,?!…])\s?[{DASHES}]\s(?=\p{{Ll}})",
    regex.VERBOSE,
)
_ANNOUNCED = regex.compile(rf"\b{_SAYS}[^.]{{0,100}}:\Z", regex.VERBOSE | regex.IGNORECASE)
_OPENS = regex.compile(rf"[{DASHES}]\s*+(?:[{MARKS}¿¡…]|\.\.\.)?[\p{{Lu}}\d]")
_RESUMES = regex.compile(rf"\s[{DASHES}]\s")
_QUESTION = regex.compile(r"(?<=\?|\p{Greek};)")
_STOPPED = regex.compile(rf"(?<=[.!?…;][{MARKS}]?)")


def dash_speech(text: str, paragraphs: Sequence[list[Span]], languages: Languages) -> set[Span]:
    """Among the sentences of each paragraph, those that are spoken.

    Speech runs from a dash to the end of the sentence that says who spoke. Where none does, it runs
    to the paragraph's end, if the paragraph is no item of a list.
    """
    spoken: set[Span] = set()
    above = (0, 0)
    for dashed, group in groupby(paragraphs, key=lambda own: bool(_OPENS.match(text, own[0][0]))):
        run = list(group)
        turns = [turn for sentences in run for turn in _turns(text, sentences)]
        dialogue = dashed and _is_dialogue(text, run, above, languages)
        for sentences, reported in turns:
            if reported or dialogue:
                spoken.update(sentences)
        above = run[-1][-1]
    return spoken


def _turns(text: str, sentences: Sequence[Span]) -> Iterator[tuple[list[Span], bool]]:
    """The sentences from each dash on, and whether the paragraph has said who speaks."""
    turn: list[Span] = []
    reported = False
    for start, end in sentences:
        if turn or (text[start] in DASHES and _OPENS.match(text, start)):
            turn.append((start, end))
            if clause := _REPORTED.search(text, start + 1, end):
                reported = True
                if not _RESUMES.search(text, clause.end(), end):
                    yield turn, True
                    turn = []
    if turn:
        yield turn, reported


def _is_dialogue(text: str, run: Sequence[list[Span]], above: Span, languages: Languages) -> bool:
    """Whether paragraphs in a row that start with a dash are speech, and not a list."""
    if text.endswith(":", *above):
        return bool(_ANNOUNCED.search(text, *above)) and len(run) == 1
    ends = [sentences[-1][1] for sentences in run]
    if not all(_STOPPED.match(text, end) for end in ends):
        return False
    asked = any(_QUESTION.match(text, end) for end in ends[:-1])
    reported = any(found for sentences in run for _, found in _turns(text, sentences))
    return (reported or asked or len(run) == 1) and languages.at(run[0][0][0]) in LANGUAGES
