"""Which language a text is in."""

SAMPLE = 2000  # characters


def detect_language(text: str) -> str:
    """The likeliest language's code."""
    import py3langid

    return str(py3langid.classify(text[:SAMPLE])[0])
