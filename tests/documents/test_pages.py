import datetime
import json

import pytest

from subjectivity.documents.pages import article_text, looks_like_html, read_page
from subjectivity.documents.reading import read_documents
from subjectivity.errors import TooLargeError, UserError
from subjectivity.text.borders import split_article
from support import tiny

STORY = "<h1>Budget passes</h1><p>The council met on 3 May 2019 and passed the budget.</p>"


def test_a_page_gives_its_article_and_marks_its_quotations():
    body = "<p>The council met on Monday and passed the budget after a long debate.</p>"
    page = f"""<html><head><meta charset="windows-1252"><script>var spy = 1</script></head><body>
    <nav><a href="/">Subscribe now</a></nav><article><h1>Budget passes</h1>{body}
    <blockquote><p>It is a farce. They lie.</p></blockquote>
    <p>The mayor of Köln called it <q>very fair</q> &amp; left the hall, as did all of the other
    members of the council, who will meet again in the first week of the coming month.</p>
    </article></body></html>"""
    text = article_text(page.encode("cp1252"))
    assert "Subscribe" not in text
    assert "spy" not in text
    assert "Köln called it “very fair” & left" in text
    assert "“They lie.”" in [piece.scored for piece in split_article(text)]


def test_unclosed_tags_lose_no_paragraph():
    text = article_text((tiny.ROOT / "tests/inputs/articles/unclosed-tags.html").read_bytes())
    report = "Report number {} was filed at the harbour office on Monday."
    assert text.split("\n\n") == ["Harbour news", *map(report.format, range(1, 301))]


@pytest.mark.parametrize(("tag", "count"), [("<div>", 10**5), ("<b id={}>", 900)])
def test_endless_nesting_is_refused(tag, count):
    with pytest.raises(TooLargeError, match="too many tags open"):
        article_text("<p>" + "".join(map(tag.format, range(count))) + "<p>Yes." * 5000)


def test_tags_in_a_script_are_not_open():
    assert article_text(f"<script>'{'<div>' * 6000}'</script><p>Yes.") == "Yes."


@pytest.mark.parametrize("start", ["", "<html><body>", '<html><head><script src="a"/></head>'])
def test_a_fragment_and_a_short_page_keep_their_sentences_whole(start):
    html = f"{start}<h1>Head</h1><p>One is <b>here</b>.</p><blockquote>Bad. Very.</blockquote>"
    assert article_text(html) == "Head\n\nOne is here.\n\n“Bad. Very.”"


def test_a_block_quotation_that_quotes_is_quoted_throughout():
    text = article_text("<blockquote><p>It is bad. They call it “reform”. It is not.</blockquote>")
    assert [piece.quoted for piece in split_article(text)] == [True] * 3


@pytest.mark.parametrize("html", ["", "<html><body></body></html>", b"\x89PNG\0\0\0\r" * 9])
def test_a_page_without_text_is_an_error(html):
    with pytest.raises(UserError, match=r"no article text|not an HTML page"):
        article_text(html)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\ufeff <!-- saved --><!DOCTYPE html><title>A</title>", True),
        ('<P class="lead">The vote failed.', True),
        ("The vote failed.<p>It was close.</p>\n<p>Too close.</p>", True),
        ("<b>Berlin</b> The vote failed.", True),
        ("Use the <p> tag, and end it with </p> as shown.", False),
        ("<Reuters> Turnout was <5% and >2%.", False),
        ("<!--" * 100_000, False),
    ],
    ids=range(7),
)
def test_html_is_told_from_text(text, expected):
    assert looks_like_html(text) == expected


RECORD = {"@graph": [{"datePublished": "2026-03-01T23:30-05:00", "publisher": {"name": "Harbour"}}]}


@pytest.mark.parametrize(
    ("head", "outlet"),
    [
        (f'<script type="application/ld+json">{json.dumps(RECORD)}</script>', "Harbour"),
        (
            '<meta property="og:site_name" content="Harbour"><script type="application/ld+json">{'
            '</script><meta property="article:published_time" content="2026-03-01T08:00:00Z">',
            "Harbour",
        ),
        (
            '<link rel="canonical" href="https://www.example.org/a">'
            '<meta name="date" content="1. März 2026">',
            "example.org",
        ),
    ],
)
def test_a_page_gives_the_site_and_date_that_it_states(head, outlet):
    page = read_page(f"<html><head>{head}</head><body>{STORY}", "a.html")
    assert (page.title, page.outlet) == ("Budget passes", outlet)
    assert page.date == datetime.date(2026, 3, 1)


def test_no_date_is_guessed():
    head = '<meta name="date" content="03/01/2026">'
    aside = '<aside><time datetime="2020-01-01">Older news</time></aside>'
    page = read_page(f"<html><head>{head}</head><body><article>{STORY}</article>{aside}", "a.html")
    assert (page.outlet, page.date) == ("", None)


@pytest.mark.parametrize("start", ["", "<html><body>"])
def test_a_short_page_has_no_menu_or_footer(start):
    menu = "<header><a href='/'>Post</a></header><nav>Home</nav>"
    html = f"{start}{menu}<div>{STORY}</div><aside>More news</aside><footer>© Post</footer>"
    assert article_text(html) == article_text(STORY)


def test_a_line_break_in_the_source_ends_no_sentence():
    wrapped = "<p>The vote was called by Mayor\nDoe on <b>Monday</b>.<br>It failed.</p>"
    text = article_text(f"<article>{STORY * 5}{wrapped}</article>")
    assert "The vote was called by Mayor Doe on Monday.\n\nIt failed." in text


def test_a_script_that_writes_a_script_is_no_text():
    script = """<script>document.write('<script src="a"/>'); track("The reader");</script>"""
    assert article_text(f"<p>Yes.</p>{script}") == "Yes."


@pytest.mark.parametrize(
    ("head", "stated"), [("<meta charset='ISO-8859-1'>", None), ("", "cp1252")]
)
def test_a_page_is_read_in_the_encoding_that_is_stated(tmp_path, head, stated):
    text = "Però è così, e la città sarà più povera… Perché?"
    for encoding in ("cp1252", "utf-8", "utf-16"):
        (page := tmp_path / "a.html").write_text(f"<html>{head}<p>{text}</p>", encoding)
        assert next(read_documents(page, stated)).text == text


@pytest.mark.parametrize("menu", ["<ul>{}</ul>", "<nav><ul>{}</ul></nav>"])
def test_a_list_of_links_beside_a_short_story_is_no_text(menu):
    links = "".join(f"<li><a href='/{n}'>Another story, number {n}</a></li>" for n in range(40))
    story = STORY.replace("the budget", "<a href='/budget'>the budget</a>")
    html = f"<html><body><article>{story}</article><div>{menu.format(links)}</div>"
    assert article_text(html) == article_text(STORY)
