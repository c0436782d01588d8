import ftfy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from subjectivity.text.fingerprint import fingerprint
from subjectivity.text.normalise import _repair_encoding, normalise
from subjectivity.text.params import Normalisation

SWITCHES = [name for name in Normalisation.model_fields if name != "emoji"]


def steps(*on, emoji="keep"):
    return Normalisation(**{name: name in on for name in SWITCHES}, emoji=emoji)


@pytest.mark.parametrize(
    ("step", "raw", "expected"),
    [
        ("repair_encoding", "BÃ¼rger &amp; “Staat”", "Bürger & “Staat”"),
        ("repair_encoding", "РџСЂРёРІРµС‚, СЃРІСЏС‚", "Привет, свят"),
        ("direction_marks", "\u202bقال\u200f الوزير\u202c", "قال الوزير"),
        ("arabic_diacritics", "قَالَ الـوزيرُ ﻻ", "قال الوزير لا"),
        ("cyrillic_variants", "Укpaїнa п’ять NATO IT-фірма", "Україна п'ять NATO IT-фірма"),
        ("greek_variants", "Eλλάδα νόµoσ EU", "Ελλάδα νόμος EU"),
        ("punctuation", "„So“ – «sì»… it’s", '"So" - "sì"... it\'s'),
        ("lowercase_latin", "ÄRGER in София", "ärger in София"),
        ("urls", "“See https://example.org/a?b=1.” Or www.example.org", "“See .” Or"),
        ("hashtags", "#Wahl2025 in C#", "in C#"),
        ("mentions", "@desk wrote to a@example.org", "wrote to a@example.org"),
        ("repeated_punctuation", "What??? No!!! ...", "What? No! ."),
    ],
)
def test_each_step_acts_only_when_it_is_on(step, raw, expected):
    assert normalise(raw, steps(step)) == expected
    assert normalise(raw, steps()) == raw


def test_emoji():
    assert normalise("Good👍", steps(emoji="name")) == "Good thumbs_up"
    assert normalise("Good👍", steps(emoji="remove")) == "Good"


def test_turkish_keeps_its_two_letters_i():
    turkish = steps("lowercase_latin", "turkish_i")
    assert normalise("ISPARTA İZMİR", turkish, "tr") == "ısparta izmir"
    assert normalise("ISPARTA İZMİR", turkish) == "ısparta izmir"
    assert normalise("IN İZMİR", turkish, "en") == "in izmir"
    assert normalise("ISPARTA", steps("lowercase_latin"), "tr") == "isparta"


QUOTES = '"“”„«»'
texts = st.text(QUOTES + "aoEIİıñ рeУїσµΣόقَـ\u200f.!?-–…#@\t\n👍", max_size=40)
choices = st.sets(st.sampled_from(SWITCHES)).map(lambda on: steps(*on))


@given(texts, choices)
def test_no_step_drops_a_quotation_mark(text, on):
    assert sum(map(normalise(text, on).count, QUOTES)) == sum(map(text.count, QUOTES))


@given(texts, st.sampled_from([name for name in SWITCHES if name not in ("hashtags", "mentions")]))
def test_a_second_pass_changes_nothing(text, step):
    once = normalise(text, steps(step))
    assert normalise(once, steps(step)) == once


@given(st.text(), choices)
def test_any_text_comes_out_on_one_line(text, on):
    result = normalise(text, on)
    assert result == " ".join(result.split())


def test_fingerprints_ignore_form_and_not_content():
    assert fingerprint("„Die  STRASSE“!") == fingerprint("die Straße")
    assert fingerprint("Up 12%") != fingerprint("Up 13%")
    assert fingerprint("?!") != fingerprint("...")


def test_the_short_cut_past_ftfy_skips_no_repair():
    texts = [f"a{chr(code)}b" for code in [*range(0x2200), *range(0xFB00, 0x10000)]]
    texts += [
        word.encode().decode(name, "replace")
        for word in ("schön", "да")
        for name in ("cp1252", "cp1251")
    ]
    for text in [*texts, "R&amp;D", "e\u0301"]:
        expected = ftfy.fix_text(text, uncurl_quotes=False, fix_character_width=False)
        assert _repair_encoding(text) == expected
