import datetime
import html
import io
import struct
import tracemalloc
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from pypdf import PdfWriter

from subjectivity.documents import word
from subjectivity.documents.reading import read_documents
from subjectivity.errors import TooLargeError, UserError
from subjectivity.text.borders import split_article
from support import tiny

INPUTS = tiny.ROOT / "tests/inputs/articles"
NEXIS = """\
Date and Time: Monday, May 4, 2026 9:00:00 AM
Job Number: 12345
Documents (2)
1. Review: the ferry of 2026
Client/Matter: -None-
2. Rat tagt
Client/Matter: -None-
Review: the ferry of 2026
The Harbour Times (London)
March 1, 2026 Sunday 10:15 AM GMT
Copyright 2026 Harbour Media All Rights Reserved
Section: NEWS; Pg. 4
Byline: Jane Doe
Body
The council meets on Monday.
Update: this budget is a disgrace.
Graphic
The harbour at night.
Load-Date: March 9, 2026
End of Document
Rat tagt
Hafenblatt
Donnerstag 2. April 2026
Length: 5 words
Body
Der Rat tagt in Köln.
Classification
Language: GERMAN
Subject: BUDGETS (90%)
End of Document""".splitlines()


def sentences(path):
    (document,) = read_documents(path)
    return [(piece.scored, piece.quoted) for piece in split_article(document.text)]


def as_word(lines):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    document.save(file := io.BytesIO())
    return file.getvalue()


def as_rtf(lines):
    return ("{\\rtf1\\ansi\\ansicpg1252 " + "\\par ".join(lines) + "}").encode("cp1252")


def as_pdf(*pages):
    """Each page is a list of a line's text, its height above the foot in points, and its size."""
    with PdfPages(file := io.BytesIO()) as pdf:
        for lines in pages:
            figure = Figure((8.5, 11))
            for text, y, size in lines:
                figure.text(0.1, y / 792, text, size=size)
            pdf.savefig(figure)
    return file.getvalue()


def as_spaced_pdf(lines):
    return as_pdf([(line, 700 - 20 * n, 10) for n, line in enumerate(lines)])


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return save


def test_markdown_gives_what_it_shows():
    assert sentences(INPUTS / "markdown.md") == [
        ("Harbour news", False),
        ("The council meets on Monday.", False),
        ("“This budget is a disgrace.”", True),
    ]
    (document,) = read_documents(INPUTS / "markdown.md")
    assert (document.title, document.date) == ("Harbour news", datetime.date(2026, 3, 1))


def test_markdown_leaves_out_code_tables_and_notes(saved):
    source = (
        "It is\n*bad*.[^1] <https://example.org>\n\n```\ncode\n```\n\n| a |\n| - |\n| 1 |\n\n"
        "- One &amp; all\n  - Two\n\n> - Three\n\n[^1]: A note.\n"
    )
    found = sentences(saved("a.md", source.encode()))
    assert [text for text, _ in found] == ["It is bad.", "One & all", "Two", "“Three”"]


@pytest.mark.parametrize("name", ["a.rtf", "a.doc", "piped"])
def test_rtf_under_any_name(saved, name):
    found = sentences(saved(name, (INPUTS / "word-pad.rtf").read_bytes()))
    assert found == [("The council meets on Monday.", False), ("This budget is a disgrace.", False)]


def test_rtf_with_code_pages_links_emoji_and_tables(saved):
    source = (
        rb"{\rtf1\ansi{\fonttbl{\f0\fnil\fcharset0 A;}{\f1\fswiss\fcharset204{\*\panose 02}B;}}"
        rb"{\header Page 1}\f1\'c4\'e0\f0 , K\'f6ln \u-10179?\u-8671?.\par "
        rb'{\field{\*\fldinst{HYPERLINK "https://a.org"}}{\fldrslt{\ul The plan}}} fails.\par '
        rb"\trowd\cellx100 2026\cell It is dear.\cell\row}"
    )
    (document,) = read_documents(saved("a.rtf", source))
    assert document.text == "Да, Köln 😡.\n\nThe plan fails.\n\nIt is dear."


def test_word_with_quotations_tracked_changes_and_tables(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft"
    document.add_heading("Budget passes")
    changed = document.add_paragraph("The vote is on ")
    for change in (
        "<w:del {}><w:r><w:delText>Sunday</w:delText><w:br/></w:r></w:del>",
        "<w:ins {}><w:r><w:t>Monday.</w:t></w:r></w:ins>",
    ):
        changed._p.append(parse_xml(change.format(nsdecls("w"))))
    changed.add_run(" Check this.").font.hidden = True
    document.styles.add_style("Pull", 1).base_style = document.styles["Quote"]
    document.add_paragraph("It is a farce. They lie.", style="Pull")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "2026", "It is dear."
    document.save(tmp_path / "a.docx")
    assert sentences(tmp_path / "a.docx") == [
        ("Budget passes", False),
        ("The vote is on Monday.", False),
        ("“It is a farce.”", True),
        ("“They lie.”", True),
        ("It is dear.", False),
    ]


def test_a_word_file_may_not_unpack_past_the_limit(saved, monkeypatch):
    monkeypatch.setattr(word, "MAX_UNPACKED", 1000)
    with pytest.raises(TooLargeError, match=r"a\.docx: this is over 1,000 bytes unpacked"):
        list(read_documents(saved("a.docx", as_word(["Yes."]))))


def test_a_word_file_that_understates_its_size_is_not_unpacked(saved):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 30_000_000)
    content = file.getvalue().replace(struct.pack("<I", 30_000_000), struct.pack("<I", 100))
    tracemalloc.start()
    with pytest.raises(UserError, match=r"a\.docx cannot be read.*CRC"):
        list(read_documents(saved("a.docx", content)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


@pytest.mark.parametrize("write", [as_word, as_rtf, as_spaced_pdf])
def test_a_nexis_download_gives_each_article_with_its_source_and_date(saved, write):
    first, second = read_documents(saved("download", write(NEXIS)), name="news")
    assert first.text.split("\n\n") == [NEXIS[7], *NEXIS[14:16]]
    assert (first.name, first.title) == ("news#1", "Review: the ferry of 2026")
    assert (first.outlet, first.date) == ("The Harbour Times (London)", datetime.date(2026, 3, 1))
    assert second.text == "Rat tagt\n\nDer Rat tagt in Köln."
    assert (second.outlet, second.date) == ("Hafenblatt", datetime.date(2026, 4, 2))


def test_pdf_sentences_run_over_lines_hyphens_and_pages(saved):
    def page(number, lines):
        return [("The Harbour Times", 760, 10), *lines, (f"Page {number} of 2", 30, 10)]

    first = [
        ("Council passes the budget after a long night", 700, 16),
        ("The well-known plan was passed on Monday by the govern-", 670, 10),
        ("ment, which had long been warned against it by Mayor", 658, 10),
        ("Doe and others. It is a disgrace, as is the equally well-", 646, 10),
        ("known fee.", 634, 10),
        ("What comes next", 622, 10),
        ("The night ferry will end in May, and the last boat to", 610, 10),
    ]
    path = saved("a.pdf", as_pdf(page(1, first), page(2, [("Harwich leaves at six.", 700, 10)])))
    assert [text for text, _ in sentences(path)] == [
        "Council passes the budget after a long night",
        "The well-known plan was passed on Monday by the government, which had long been warned "
        "against it by Mayor Doe and others.",
        "It is a disgrace, as is the equally well-known fee.",
        "What comes next",
        "The night ferry will end in May, and the last boat to Harwich leaves at six.",
    ]


def test_a_pdf_that_a_browser_printed(page, tmp_path):
    said = [f"Officials at the Harbour Office filed Report {n} with Mayor Doe." for n in range(150)]
    paragraphs = (html.escape(" ".join(said[n : n + 30])) for n in range(0, 150, 30))
    page.set_content(f"<title>News</title><h1>Harbour news</h1><p>{'<p>'.join(paragraphs)}")
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "2cm")
    page.pdf(path=tmp_path / "a.pdf", display_header_footer=True, margin=margin)
    assert [text for text, _ in sentences(tmp_path / "a.pdf")] == ["Harbour news", *said]


def test_a_scan_and_a_locked_pdf_say_what_they_are(saved, tmp_path):
    with pytest.raises(UserError, match=r"scan\.pdf: .* may be a scan"):
        list(read_documents(saved("scan.pdf", as_pdf([]))))
    writer = PdfWriter(saved("open.pdf", as_spaced_pdf(["It is dear."])))
    writer.encrypt("secret")
    writer.write(tmp_path / "locked.pdf")
    with pytest.raises(UserError, match=r"locked\.pdf: .* password"):
        list(read_documents(tmp_path / "locked.pdf"))


def test_plain_text_is_as_in_its_file_and_in_a_stated_encoding(saved):
    text = "Бюджет\r\n\r\n  Това е срам. *Да*\r\n"
    path = saved("a.txt", text.encode("cp1251"))
    assert [(d.text, d.title) for d in read_documents(path, "cp1251")] == [(text, "Бюджет")]
    with pytest.raises(UserError, match=r"a\.txt: .*--encoding"):
        list(read_documents(path))


def test_html_in_a_text_file_is_a_page(saved):
    assert sentences(saved("piped.txt", b"<p>It is <i>dear</i>.</p>")) == [("It is dear.", False)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "format that is not read"),
        ("a.bin", b"ab\0cd\1", "not text"),
        ("a.docx", b"", "cannot be read"),
        ("a.pdf", b"%PDF-1.7\n", "cannot be read"),
        ("a.rtf", b"{\\rtf1}", "has no text"),
    ],
)
def test_every_failure_names_its_file(saved, name, content, message):
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        list(read_documents(saved(name, content)))


@pytest.mark.parametrize("write", [as_word, as_rtf, as_spaced_pdf])
def test_a_damaged_file_is_read_or_refused(saved, write):
    content = write(NEXIS[7:21])

    @settings(max_examples=15)
    @given(st.integers(0, len(content)), st.binary(max_size=9), st.integers(0, 200))
    def check(at, inserted, cut):
        path = saved("damaged", content[:at] + inserted + content[at + cut :])
        try:
            outcome = [document.name for document in read_documents(path)]
        except UserError as error:
            outcome = [str(error)]
        assert outcome
        assert all(line.startswith(str(path)) for line in outcome)

    check()


def test_a_nexis_download_that_was_saved_as_text_gives_its_articles(saved):
    articles = read_documents(saved("download.txt", "\r\n".join(NEXIS).encode()))
    assert [article.outlet for article in articles] == ["The Harbour Times (London)", "Hafenblatt"]


def test_word_paragraphs_join_where_the_break_between_them_is_deleted(tmp_path):
    document = docx.Document()
    first = document.add_paragraph("The vote was called by ")
    mark = f'<w:rPr {nsdecls("w")}><w:del w:id="1" w:author="A"/></w:rPr>'
    first.paragraph_format.element.get_or_add_pPr().append(parse_xml(mark))
    document.add_paragraph("Mayor Doe.")
    document.add_paragraph("It failed.")
    document.save(path := tmp_path / "a.docx")
    assert next(read_documents(path)).text == "The vote was called by Mayor Doe.\n\nIt failed."
