import csv
import io
import json

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from subjectivity.corpus.sentences import read_sentences
from subjectivity.errors import UserError
from subjectivity.files.sheets import write_sheet
from subjectivity.files.tables import read_table
from subjectivity.text.params import MAX_CHARACTERS

HEADER = ["sentence_id", "sentence", "label"]
ROWS = [
    ["007", "NA", "OBJ"],
    ["2", 'He said "no", and left; that was all.', "OBJ"],
    ["3", "Какъв срам!", "SUBJ"],
    ["4", '"A whole quotation"', "OBJ"],
    ["5", "=1+1", "SUBJ"],
]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"delimiter": "\t", "lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, suffix=".tsv"):
        path = tmp_path / f"table{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_sentences(path, HEADER)[HEADER].to_numpy().tolist()

    return read


CLEAN = written([HEADER, *ROWS])
SAVED_AS = {
    "clean": CLEAN,
    "bare quotes": "".join("\t".join(row) + "\n" for row in [HEADER, *ROWS]),
    "commas": written([HEADER, *ROWS], delimiter=","),
    "semicolons": written([HEADER, *ROWS], delimiter=";"),
    "all quoted": written([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "no last line end": CLEAN.rstrip(),
    "empty rows": CLEAN.replace("\n", "\n\n\t\t\n"),
    "title": f"Labels, by sentence\n\n{CLEAN}",
    "letter case": written([["Sentence ID", " TEXT ", "Label"], *ROWS]).replace("SUBJ", "subj "),
    "other order": written([row[::-1] for row in [HEADER, *ROWS]]),
    "index column": written([["", *HEADER], *([n, *row] for n, row in enumerate(ROWS))]),
    "short rows": written([[*HEADER, "solved_conflict"], *ROWS]),
    "joined files": written([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_gives_the_same_rows(read, form):
    assert read(SAVED_AS[form]) == ROWS


def test_other_formats_give_the_same_rows(read, tmp_path):
    table = pd.DataFrame(ROWS, columns=HEADER)
    write_sheet(table, tmp_path / "book.xlsx", {})
    assert read((tmp_path / "book.xlsx").read_bytes(), ".xlsx") == ROWS
    assert read(table.to_parquet(), ".parquet") == ROWS
    assert read("\n".join(map(json.dumps, table.to_dict("records"))), ".jsonl") == ROWS


def test_a_quotation_across_rows_joins_none(read):
    rows = [["1", '"It began', "OBJ"], ["2", "It went on.", "OBJ"], ["3", 'It ended."', "OBJ"]]
    assert read("".join("\t".join(row) + "\n" for row in [HEADER, *rows])) == rows


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("t.tsv", 'text\n"Open\n"Whole"\nShut, now"', ['"Open', '"Whole"', 'Shut, now"']),
        ("t.csv", 'text\n"Two\nlines"\n"So, no"\nYes, so', ["Two\nlines", "So, no", "Yes, so"]),
    ],
)
def test_a_single_column(tmp_path, name, content, expected):
    (tmp_path / name).write_text(content)
    assert list(read_sentences(tmp_path / name)["sentence"]) == expected


@pytest.mark.parametrize(
    "content",
    [
        "text,format,kind\nFirst.,video,post\nSecond.,text,article\n",
        "Sentences\nsource,text\nBBC,First.\nBBC,Second.\n",
        'a\tb\ttext\n"It began\tIt ended"\tFirst.\nx\ty\tSecond.\n',
    ],
)
def test_nothing_that_looks_like_a_header_or_a_cell_misleads(tmp_path, content):
    (tmp_path / "t.txt").write_text(content)
    assert list(read_sentences(tmp_path / "t.txt")["sentence"]) == ["First.", "Second."]


def test_excel_wraps_exactly_the_cells_with_a_comma(read):
    content = 'sentence_id\tsentence\tlabel\n1\t"Yes, so"\tOBJ\n2\tNo\tOBJ\n3\t"Ah, no"\tOBJ\n'
    assert [row[1] for row in read(content)] == ["Yes, so", "No", "Ah, no"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("a\tb\n1\t2\n", "no sentence_id column. The columns are a, b"),
        ("It rained.\nIt stopped.\n", "no header row"),
        ("sentence_id\tsentence\n1\tText\n", "no label column"),
        ("sentence_id\tsentence\tlabel\n", "no rows"),
        (CLEAN + "6\tText\tmaybe\n", "line 7: the label is 'maybe'"),
        (CLEAN + "6\t \tOBJ\n", "line 7: the sentence is empty"),
        (CLEAN + f"6\t{'a' * (MAX_CHARACTERS + 1)}\tOBJ\n", "line 7: the sentence is over"),
        ("id,text,label\n1,One, two,OBJ\n", "line 2 has 4 cells"),
        ('id,text,label\n1,"Open,OBJ\n2,Next,OBJ\n', "line 2: a quotation mark"),
        ('id,text,label\n1,"Open,OBJ\n2,Closed",OBJ\n', "line 2: a quotation mark"),
        ("id\tsentence\tlabel\tLabel\n1\tText\tOBJ\tSUBJ\n", "two columns are called label"),
        (
            "id\ttext\tlabel\n1\tÄrger\tOBJ\n".encode("cp1252"),
            "line 2 .* UTF-8.*--encoding or data",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_its_cause(read, content, message):
    with pytest.raises(UserError, match=message):
        read(content)


def test_a_sheet_never_replaces_a_file(tmp_path):
    (tmp_path / "work.xlsx").write_text("mine")
    with pytest.raises(UserError, match="exists"):
        write_sheet(pd.DataFrame({"a": [1]}), tmp_path / "work.xlsx", {})
    assert (tmp_path / "work.xlsx").read_text() == "mine"


def sentences(alphabet):
    return st.lists(st.text(alphabet, min_size=1).map(str.strip).filter(bool), min_size=1)


with_files = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@with_files
@given(sentences("aб \"',;|\n\u2028"), st.sampled_from("\t,;"))
def test_what_a_csv_writer_wrote_comes_back(tmp_path, texts, separator):
    rows = [[str(n), text, "OBJ"] for n, text in enumerate(texts)]
    (tmp_path / "t.csv").write_bytes(written([HEADER, *rows], delimiter=separator).encode())
    assert read_table(tmp_path / "t.csv", HEADER).to_numpy().tolist() == rows


@with_files
@given(sentences("aб \"';|\u2028\x85"))
def test_bare_quotes_lose_no_row_and_no_mark(tmp_path, texts):
    lines = [f"{n}\t{text}\tOBJ" for n, text in enumerate(texts)]
    (tmp_path / "t.tsv").write_bytes("\n".join(["\t".join(HEADER), *lines]).encode())
    found = read_table(tmp_path / "t.tsv", HEADER)["sentence"]
    assert all(a == b or '""' in a for a, b in zip(texts, found, strict=True))
