"""Tells an author's opinion (SUBJ) from factual reporting (OBJ) in news sentences."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from subjectivity.prediction.detector import Detector

__all__ = ["Detector"]


def __getattr__(name: str) -> "type[Detector]":
    """Import the detector when it is asked for, so that no stage depends on it."""
    if name != "Detector":
        raise AttributeError(f"module 'subjectivity' has no attribute {name!r}")
    from subjectivity.prediction.detector import Detector

    return Detector
