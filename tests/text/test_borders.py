import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subjectivity.documents.pages import article_text
from subjectivity.files.tables import read_table
from subjectivity.text.borders import CHUNK, split_article
from support import tiny


def sentences(text):
    return [text[piece.start : piece.end] for piece in split_article(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Okafor paid $3.5 million to the U.S. government.", "Was it wise?", "Hardly!"],
        ["Am 3. Oktober sprach z. B. Prof. Weber vor dem Rat.", "Das war ein schwerer Fehler."],
        ["Il sig. Rossi è arrivato ieri sera in città.", "Che vergogna per tutti noi."],
        ["هل هذا معقول؟", "قال الوزير إن القرار نهائي.", "انتهى الاجتماع."],
        ["Законът влиза в сила през 2027 г. след гласуване.", "Това е срам."],
        ["Ποιος το πιστεύει αυτό το σχέδιο;", "Η κυβέρνηση δεν απάντησε στην ερώτηση."],
        ["Prof. Nowak mieszka przy ul. Długiej w Krakowie.", "To jest wstyd."],
        ["Guvernul a adoptat bugetul în ședința de ieri.", "Este o greșeală."],
        ["Dr. Yılmaz dün İstanbul'da konuştu.", "Bu büyük bir hatadır."],
        ["Уряд ухвалив бюджет на наступний рік.", "Це ганьба."],
        ["He said “It is over.”", "“Go home,” she replied 😀.", "Nobody's happy."],
        ["“Is it over?” she asked.", "Nobody knew."],
        ["Der 1. FC Köln wurde nicht im 19. Jahrhundert gegründet.", "Das weiß doch jeder."],
        ["Президент В. Коваль виступив у парламенті.", "Це була помилка."],
        ["Dl. Popescu a vorbit ieri în parlament.", "Este o greșeală."],
        ["قال د. محمد إن القرار نهائي.", "انتهى الاجتماع."],
        ["Το έργο κόστισε 5 εκατ. ευρώ στον δήμο.", "Είναι ντροπή."],
        ["Il a dit : « C'est fini. »", "Personne ne le croit."],
    ],
)
def test_sentences_in_each_language(expected):
    assert sentences(" ".join(expected)) == expected


@pytest.mark.parametrize("marks", ['""', "“”", "„“", "„”", "«»", "»«", "‘’", "''"])
def test_every_sentence_of_a_long_quotation_is_scored_with_marks(marks):
    speech = ["It's a farce.", "They lie to us.", "We will not stand for it."]
    text = f"He spoke. {marks[0]}{' '.join(speech)}{marks[1]} That was weak."
    pieces = split_article(text)
    assert [p.scored for p in pieces[1:4]] == [marks[0] + line + marks[1] for line in speech]
    assert [p.quoted for p in pieces] == [False, True, True, True, False]


@pytest.mark.parametrize(
    "text",
    [
        'قال و"هذا خطأ. BAD هذا عار. يجب أن نتوقف" أمس.',
        "قال ”هذا خطأ. BAD هذا عار. يجب أن نتوقف“ أمس.",
        "Parla dell’“errore più grave. BAD è una vergogna. Basta così” da ieri.",
        "Mówi: ,,To jest złe. BAD to wstyd. Dość tego” i wychodzi.",
        "He said: “ It is bad. BAD is worse. We must stop, ” and left.",
        "‘The workers’ pay is low. BAD is awful. We must stop,’ he said.",
        "«Είναι λάθος.\n\n»Είναι ντροπή. BAD είναι. Αρκετά».",
        "«Це помилка. BAD це ганьба. Винен «Нафтогаз», — сказав він.",
    ],
)
def test_quotations_as_newsrooms_set_them(text):
    assert [piece.quoted for piece in split_article(text) if "BAD" in piece.scored] == [True]


def test_a_quotation_runs_over_paragraphs_that_open_it_again():
    pieces = split_article("“One is bad. Two is worse.\n\n“Three is awful. Four too.”\n\nHe left.")
    assert [p.quoted for p in pieces] == [True, True, True, True, False]
    assert pieces[1].scored == "“Two is worse.”"


@pytest.mark.parametrize(
    "text",
    [
        "He said “never. This is a farce.\n\nThey should all go.",
        'The 5" pipe broke. This is a farce. The 6" one held.',
        "The '90s were grim. This is a farce. The workers' pay fell.",
        'A "reform" came. This is a farce. The "experts" cheered.',
    ],
)
def test_stray_marks_silence_no_opinion(text):
    assert "This is a farce." in [piece.scored for piece in split_article(text)]


@pytest.mark.parametrize("language", ["en", "de", "ar"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_hard_wrapping_changes_no_sentence(language, line_end):
    rows = read_table(tiny.STARTER / language / "dev.tsv", ["sentence"])["sentence"]
    text = " ".join(row for row in rows if row.endswith("."))
    wrapped = line_end.join(textwrap.wrap(text, 72, break_on_hyphens=False))
    assert [" ".join(found.split()) for found in sentences(wrapped)] == sentences(text)


def test_a_headline_and_a_list_of_lines_stay_apart():
    lines = ["Budget passes", "The vote was held on Monday after a long and bitter debate.", "Why?"]
    assert sentences("\n".join(lines)) == lines


def test_headlines_of_one_length_are_not_a_wrapped_paragraph():
    lines = [f"Council number {n} votes to close the old bridge over the river" for n in range(4)]
    assert sentences("\n".join(lines)) == lines


def test_a_paragraph_longer_than_a_chunk():
    expected = [f"The council met for time number {n} today." for n in range(CHUNK // 10)]
    assert sentences(" ".join(expected)) == expected


@given(st.lists(st.sampled_from([*"aЯب。.?! \n\r\t\"“”«»'’()😀\u2029\u0301", "Dr. ", "No", "1"])))
def test_no_word_is_lost_or_doubled(parts):
    text = "".join(parts)
    found, edges = sentences(text), [n for piece in split_article(text) for n in piece[:2]]
    assert edges == sorted(edges)
    assert all(sentence and sentence == sentence.strip() for sentence in found)
    assert [c for c in "".join(found) if c.isalnum()] == [c for c in text if c.isalnum()]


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
