"""Which language a text is in."""

from collections.abc import Collection

SAMPLE = 2000  # characters


def detect_language(text: str, among: Collection[str] = ()) -> str:
    """The likeliest language's code, if possible one of those that it is `among`."""
    import py3langid

    ranked = [code for code, _ in py3langid.rank(text[:SAMPLE]) if code in among] if among else []
    return str(ranked[0] if ranked else py3langid.classify(text[:SAMPLE])[0])
