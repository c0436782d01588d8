"""The editable file of prompts, style names and signs of a refusal."""

import re
from pathlib import Path

from pydantic import field_validator

from subjectivity.augment.generator import Request
from subjectivity.augment.params import STYLES
from subjectivity.errors import UserError
from subjectivity.schema import Section, read_yaml, validate


class Wording(Section):
    """One language's entry."""

    prompt: str
    styles: dict[str, str]
    refusals: list[str] = []

    @field_validator("prompt")
    @classmethod
    def _has_both_slots(cls, prompt: str) -> str:
        if "{style}" not in prompt or "{sentence}" not in prompt:
            raise ValueError("it needs both {style} and {sentence}.")
        return prompt

    @field_validator("styles")
    @classmethod
    def _names_every_style(cls, styles: dict[str, str]) -> dict[str, str]:
        if set(styles) != set(STYLES):
            raise ValueError(f"it should name exactly {', '.join(STYLES)}.")
        return styles


class Prompts:
    """The wording of every language."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._wordings = {
            language: validate(Wording, entry, f"{path}, under {language}")
            for language, entry in read_yaml(path).items()
        }
        phrases = [re.escape(p) for wording in self._wordings.values() for p in wording.refusals]
        # Models often refuse in English, whatever the prompt's language.
        self._refusal = re.compile(rf"\b(?:{'|'.join(phrases) or '(?!)'})\b", re.IGNORECASE)

    def prompt(self, request: Request) -> str:
        """The instruction for a request, in the sentence's own language."""
        if request.language not in self._wordings:
            raise UserError(
                f"{self._path} has no prompt for the language {request.language}. Add one: "
                "a prompt in another language gives poor rewrites."
            )
        wording = self._wordings[request.language]
        styled = wording.prompt.replace("{style}", wording.styles[request.style])
        return styled.replace("{sentence}", request.sentence)

    def sounds_refused(self, text: str) -> bool:
        """Whether the text has a phrase with which models refuse."""
        return bool(self._refusal.search(text.replace("’", "'")))
