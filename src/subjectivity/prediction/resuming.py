"""What finished work depends on, so that a rerun knows whether it still holds."""

from pathlib import Path
from uuid import uuid4

from subjectivity.cache.digests import content_key, file_digest
from subjectivity.prediction.detector import Detector

_PACKAGES = ("text", "files", "documents", "prediction")  # a change in these may change results


def results_key(detector: Detector, *options: object) -> str:
    """A digest of the model, its threshold, the code that reads and splits, and a job's options."""
    root = Path(__file__).parents[1]
    code = [file_digest(file) for name in _PACKAGES for file in sorted((root / name).rglob("*.py"))]
    model = detector.origin.digest if detector.origin else uuid4().hex
    return content_key(model, detector.threshold, code, options)
