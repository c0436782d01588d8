import json
import textwrap
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subjectivity.files.tables import read_table
from subjectivity.text import language as detection
from subjectivity.text.borders import split_article
from support import tiny

INPUTS = tiny.ROOT / "tests/inputs/articles"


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


def test_a_long_paragraph():
    expected = [f"The council met for time number {n} today." for n in range(500)]
    assert sentences(" ".join(expected)) == expected


PARTS = [
    *"aЯب。.?!;…—_ \n\r\t\"“”«»'’()😀\u2029\u0301",
    "Dr. ",
    "No",
    "1",
    ". The ",
    " :)",
    "ก" * 15,
]


@given(st.lists(st.sampled_from(PARTS)))
def test_no_word_is_lost_or_doubled(parts):
    text = "".join(parts)
    found, edges = sentences(text), [n for piece in split_article(text) for n in piece[:2]]
    assert edges == sorted(edges)
    assert all(sentence and sentence == sentence.strip() for sentence in found)
    assert [c for c in "".join(found) if c.isalnum()] == [c for c in text if c.isalnum()]


@pytest.mark.parametrize("line", (INPUTS / "borders.jsonl").read_text("utf-8").splitlines())
def test_the_listed_borders(line):
    case = json.loads(line)
    assert sentences(case["text"]) == case["sentences"]


@pytest.mark.parametrize(
    "marked",
    [
        "Sen. Ruiz met Lt. Col. Oko and Calif. Gov. Lee on Jan. 5 at No. 10.|He said no.|Lee did.",
        "It was made in the U.S.|The U.S. Senate and Acme Inc. Chief J. A. Doe disagree.",
        "She posted it on X.|Doe called it the worst since World War I.|Lee agreed.",
        "Zdaniem ministra ds. Europy mszę w kościele św. Anny odwołano m.in. Polakom.|To wstyd.",
        "През 2007 г. България влезе в съюза.|Домът беше продаден на търг през 2019 г.|Ива спи.",
        "Das Haus in der Bahnhofstr. 5 kostet 3 Mio. Euro.|Er wurde am Ende nur 3.|Das ist arm.",
        "Takım ligde 3. Hafta maçını dün akşam kendi sahasında kazandı.|Bu büyük bir başarıdır.",
        "L. Di Maio ha parlato alla Camera due anni fa.|Rossi non era presente in aula.",
        "M. Dupont habite av. Foch depuis des années avec sa famille.|C'est une honte.",
        "Sales fell in May.|iPhones sold badly.|al-Jazeera said so.|von der Leyen did not.",
        "The firm lost its customers.|adidas declined to comment.",
        "the vote failed.|the mayor should go.",
        "He left (why? Nobody knows) at noon.|The rest (all of them!) Doe sent home.",
        "It is old.[1]|[It was built in 1900.]|Nobody cares. (AP)",
        "We won! 🎉👍🏽|They lost. :)|What a day 😡|The mayor should go.",
        "“Is it over?” Ms. Doe asked.|“No!”|Doe left.",
        "Well… maybe.|We wait...|Nothing comes.",
        "The vote failed.|The site example.org/a.B is down.",
        "会议周一举行。|他说：“这是耻辱。”|“我们不同意！”|没有人回答。",
        "बैठक सोमवार को होगी।|यह बजट शर्मनाक है।",
        "«Τι έγινε\u037e» ρώτησε ο υπουργός.|Κανείς δεν απάντησε.",
        "สภาจะประชุมในวันจันทร์ และจะลงมติในวันอังคารหน้า|งบประมาณนี้น่าอับอายมาก",
    ],
)
def test_kinds_of_border(marked):
    assert sentences(marked.replace("|", " ")) == marked.split("|")


def test_paragraphs_that_a_scraper_glued_together():
    assert sentences("The vote failed.The mayor left.") == ["The vote failed.", "The mayor left."]


@pytest.mark.parametrize(
    "lines",
    [
        ["Budget passes", "by Jane Doe", "The vote was on Monday."],
        ["Rat beschließt nach langem Streit den Haushalt für das Jahr", "von Eva Roth und Jan Ott"],
        ["Shop closes", "eBay declined to comment."],
        ["The plan has two parts", "a) a higher fee", "b) no night ferry"],
        ["II. The fee doubles.", "2.1. The ferry ends.", "• 3. Nobody cares."],
    ],
)
def test_lines_that_stand_alone(lines):
    assert sentences("\n".join(lines)) == lines


def test_a_wrapped_line_that_starts_with_by_is_no_byline():
    assert len(sentences("The report was written\nby Jane Doe and her staff.")) == 1


def test_speech_after_a_dash_is_scored_with_marks():
    pieces = split_article((INPUTS / "dash-speech.txt").read_text("utf-8"))
    assert [piece.quoted for piece in pieces] == [False, True, True, False]
    assert pieces[1].scored == "“To jest skandal.”"


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Obrady trwały. – To skandal – mówi poseł. Ma rację. – Dość tego. Wychodzimy.", "-q-qq"),
        ("— Це — ганьба. Уряд має піти, — сказав депутат. Він помиляється.", "qq-"),
        ("— Това е срам — каза министърът — и ще го спрем. Няма да чакаме.", "qq"),
        ("— Este o rușine. Plecăm, a spus deputatul. Ședința s-a încheiat.", "qq-"),
        ("— Είναι ντροπή, είπε ο υπουργός. Η συνεδρίαση έληξε.", "q-"),
        ("Poseł powiedział:\n\n— To jest skandal. Rząd powinien odejść.", "-qq"),
        ("— Czy rząd powinien odejść?\n— Tak, to jest skandal.\n\nRozmowa się skończyła.", "qq-"),
        ("Plan ma dwie wady:\n– Jest za drogi.\n– Jest głupi – i to bardzo.", "---"),
        ("Wady planu\n– Jest za drogi dla miasta.\n– Jest bardzo głupi.", "---"),
        ("The plan is bad.\n\n- It costs far too much for this town.\n\nNobody wants it.", "---"),
    ],
)
def test_speech_after_a_dash_but_no_list(text, quoted):
    assert "".join("-q"[piece.quoted] for piece in split_article(text)) == quoted


def test_the_language_is_found_once_for_a_script_and_only_if_it_matters(monkeypatch):
    samples = []
    monkeypatch.setattr(detection, "detect_language", lambda text: samples.append(text) or "de")
    split_article("The vote failed. The mayor resigned. Councillors cheered.")
    assert not samples
    assert len(split_article("Er kam am 3. Oktober an.\n\n" * 50)) == 50
    assert len(samples) == 1


@pytest.mark.parametrize(
    "unit", [". ;)", "!. ", "(a. B) ", "1.1", "A. ", "— A, ", "“a ", "a😀", "a\n"]
)
def test_time_is_linear_on_hostile_text(unit):
    def seconds(count):
        start = time.process_time()
        split_article(f"Aa {unit * count} Bb", "en")
        return time.process_time() - start

    assert seconds(16_000) < 25 * seconds(2000) + 0.05
