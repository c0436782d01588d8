"""Files that come from the page and go to it. Each is on disk only while it is read or written."""

from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from subjectivity.documents.document import MAX_ARTICLE
from subjectivity.documents.reading import read_documents
from subjectivity.errors import TooLargeError, UserError
from subjectivity.files.columns import Columns
from subjectivity.prediction.checks import check_text
from subjectivity.prediction.detector import Detector
from subjectivity.prediction.formats import is_table
from subjectivity.prediction.results import Article
from subjectivity.prediction.shading import shaded_page
from subjectivity.prediction.tables import Labeller
from subjectivity.service.admission import MAX_BODY

Format = Literal["csv", "xlsx", "html"]

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html",
}
_COLUMNS = Columns(["sentence"])
_ONE_ARTICLE = "The page takes one article. For more, run “subjectivity summarise” on this file."


def uploaded_text(name: str, content: bytes) -> str:
    """The text of a file's only article. Of its name, only a plain suffix reaches the disk."""
    suffix = Path(name).suffix.lower()
    if suffix == ".zip":
        raise UserError(f"{name} is an archive. {_ONE_ARTICLE}")
    with TemporaryDirectory() as folder:
        plain = suffix.isascii() and suffix[1:].isalnum() and len(suffix) < 20
        path = Path(folder, f"upload{suffix * plain}")
        path.write_bytes(content)
        if is_table(path, _COLUMNS, name):
            raise UserError(f"{name} is a table. {_ONE_ARTICLE}")
        documents = list(islice(read_documents(path, name=name), 2))
    if len(documents) != 1:
        raise UserError(f"{name} holds several articles. {_ONE_ARTICLE}")
    check_text(documents[0].text, name, MAX_ARTICLE)
    if len(documents[0].text.encode()) > MAX_BODY:
        raise TooLargeError(f"{name} is too long for the page. Run “subjectivity predict” on it.")
    return documents[0].text


def result_file(name: str, article: Article, detector: Detector, format: Format) -> bytes:
    """What `predict` writes for an article."""
    if format == "html":
        return shaded_page([(name, article)], detector.name, detector.threshold).encode()
    table = Labeller(detector, _COLUMNS).articles([(name, article)])
    with TemporaryDirectory() as folder:
        path = Path(folder, f"result.{format}")
        table.write(path)
        return path.read_bytes()
