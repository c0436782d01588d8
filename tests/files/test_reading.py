"""Tables as other groups and tools write them."""

import json
import subprocess
import sys
import unicodedata
from zipfile import ZipFile

import pandas as pd
import pytest
import xlsxwriter

from subjectivity.corpus.params import DataParams
from subjectivity.corpus.sentences import read_sentences
from subjectivity.corpus.vocabulary import columns_for
from subjectivity.errors import UserError
from subjectivity.files import records
from subjectivity.files.columns import Columns
from subjectivity.files.tables import open_table, read_table
from subjectivity.files.writers import write_rows
from support.tiny import ROOT

TABLES = ROOT / "tests/inputs/tables"
PAIR = ["sentence", "label"]
CLEAN = pd.read_csv(TABLES / "clean.csv")


def settings(**values):
    return DataParams(source=".", languages="all", **values)


def pairs(path, **values):
    return read_sentences(path, PAIR, data=settings(**values))[PAIR].to_numpy().tolist()


@pytest.fixture
def file(tmp_path):
    def file(content, suffix=".csv"):
        path = tmp_path / f"table{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return file


@pytest.mark.parametrize(
    "name",
    [
        "no-header.csv",
        "records.json",
        "doccano.jsonl",
        "label-studio.json",
        "three-annotators.csv",
        "annotator-columns.csv",
        "article-column.csv",
        "label-and-prediction.csv",
    ],
)
def test_each_kind_of_table_gives_the_clean_rows(name):
    assert pairs(TABLES / name) == CLEAN.to_numpy().tolist()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.to_json(),
        CLEAN.to_json(orient="records"),
        CLEAN.to_json(orient="records", lines=True),
        CLEAN.to_json(orient="table", indent=1),
        CLEAN.to_json(orient="records").encode("utf-16"),
    ],
    ids=["columns", "list", "lines", "wrapped", "utf-16"],
)
def test_the_forms_of_json(file, content):
    assert pairs(file(content, ".json")) == CLEAN.to_numpy().tolist()


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".xlsx"])
def test_a_table_without_a_header_loses_no_row(tmp_path, suffix):
    rows = [
        [label, n, f"{text[:-1]}, they say"] for n, (text, label) in enumerate(CLEAN.to_numpy())
    ]
    write_rows(tmp_path / f"t{suffix}", list(map(str, rows[0])), rows[1:])
    table = read_sentences(tmp_path / f"t{suffix}", PAIR)
    assert table[PAIR].to_numpy().tolist() == [[text, label] for label, _, text in rows]
    assert list(table.index) == list(range(1, 25))


def test_a_foreign_header_is_never_taken_for_data(file):
    with pytest.raises(UserError, match="The columns are my words, subjective"):
        pairs(file("my words,subjective\nIt rained.,0\nA farce.,1\nIt fell.,0\n"))


def test_foreign_columns_are_listed_with_the_settings_that_map_them():
    with pytest.raises(UserError) as error:
        pairs(TABLES / "cell-named-text.csv")
    assert "The columns are type, Satz, Urteil." in str(error.value)
    assert str(error.value).endswith("-S data.columns.sentence=Satz -S data.columns.label=Urteil")
    columns = {"sentence": "Satz", "label": "Urteil"}
    assert pairs(TABLES / "cell-named-text.csv", columns=columns) == CLEAN.to_numpy().tolist()


@pytest.mark.parametrize("name", ["id_article", "Article No", "articleId", "doc_id", "article"])
def test_the_article_column(file, name):
    assert list(read_sentences(file(f"{name},text\n7,It rained.\n"))["article"]) == ["7"]


@pytest.mark.parametrize("name", ["body", "Content", "article", "article_text", "Full text"])
def test_the_text_of_articles_is_found(file, name):
    text = "A headline\n\nBody\nText\nIt rained, all day. It stopped."
    table = read_table(file(f'doc_id,title,{name}\n7,On rain,"{text}"\n'), ["sentence"])
    assert table[["article", "sentence"]].to_numpy().tolist() == [["7", text]]


@pytest.mark.parametrize("name", ["article", "content"])
def test_ids_and_categories_are_not_taken_for_text(file, name):
    with pytest.raises(UserError, match=r"data\.columns\.sentence=Satz"):
        read_table(file(f"{name},Satz\nnews 1,It rained all day.\n"), ["sentence"])


def test_a_heading_does_not_make_a_table():
    assert not Columns(["sentence"]).are_in(["Article"])


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".jsonl"])
def test_a_cell_holds_a_long_article(tmp_path, suffix):
    article = 'Он сказал "нет".\n\tA paragraph, indented.\nAnd more.\n' * 25_000 + "End."
    rows = [["1", article, "a"], ["2", "Short one.", "b"]]
    write_rows(tmp_path / f"t{suffix}", ["id", "body", "outlet"], rows)
    assert len(article) > 1_000_000
    assert read_table(tmp_path / f"t{suffix}", ["sentence"]).to_numpy().tolist() == rows


def test_accents_match_in_either_of_their_forms(file):
    rows = "Énoncé,label,coder\nÉlu.,avéré,a\n"
    path = file(unicodedata.normalize("NFD", rows) + "Élu.,Avéré,b\n")
    found = pairs(path, columns={"sentence": "Énoncé"}, labels={"OBJ": ["avéré"]})
    assert [label for _, label in found] == ["OBJ"]


def test_a_stated_encoding():
    assert pairs(TABLES / "excel-italian.csv", encoding="cp1252")[0][0] == "La città è già pronta."
    cyrillic = pairs(TABLES / "excel-cyrillic.csv", encoding="cp1251")
    assert len(cyrillic) == 4
    assert all("А" <= text[0] <= "Я" for text, _ in cyrillic)


def test_a_stated_encoding_leaves_files_that_say_they_are_unicode(file, tmp_path):
    rows = [["Così è.", "OBJ"]]
    for name in ("ours.csv", "ours.tsv", "ours.jsonl", "ours.xlsx"):
        write_rows(tmp_path / name, PAIR, rows, composed=True, marked=name == "ours.tsv")
        assert pairs(tmp_path / name, encoding="cp1251") == rows
    assert pairs(file("text,label\nCosì è.,OBJ".encode("utf-16")), encoding="cp1251") == rows


@pytest.mark.parametrize(
    ("content", "suffix", "message"),
    [
        ("", ".jsonl", "is empty"),
        ("\n\n", ".json", "is empty"),
        ("[]", ".json", "is empty"),
        ('[{"text": "a"},\n{"text": }]', ".json", "line 2 is not valid JSON"),
        ('["It rained."]', ".json", "line 1 is not a JSON object"),
        ('[{"text": "\\ud83d"}]', ".json", "half of a character"),
        ("".join(f'{{"text": "a", "k{n}": 1}}\n' for n in range(2000)), ".jsonl", "by line 1000"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_names_its_cause(file, content, suffix, message):
    with pytest.raises(UserError, match=message):
        read_sentences(file(content, suffix))


def test_only_a_json_list_has_a_size_limit(file, monkeypatch):
    monkeypatch.setattr(records, "MAX_JSON", 100)
    assert len(pairs(file(CLEAN.to_json(orient="records", lines=True), ".json"))) == 24
    with pytest.raises(UserError, match="Save it as JSON Lines"):
        pairs(TABLES / "records.json")


def test_a_label_studio_task_passes_through_with_its_data_as_columns():
    table = open_table(TABLES / "label-studio.json", columns_for(["sentence"], None))
    assert table.header == ["text", "id", "annotations"]
    first = json.loads((TABLES / "label-studio.json").read_text())[0]
    assert next(table.rows)[1] == [first["data"]["text"], first["id"], first["annotations"]]


def stray_xlsx(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_row("B3", ["text", "label"])
        sheet.write_row("B5", ["It rained.", "OBJ"])
        sheet.write("XFD1048576", "x")


def stray_ods(path):
    def cell(text):
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'  # noqa: E501

    gap = '<table:table-cell table:number-columns-repeated="1000"/>'
    rows = ["<table:table-cell/>"] * 3 + [cell("text") + cell("label")]
    rows += [cell("It rained.") + cell("OBJ")]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    table += f'<table:table-row table:number-rows-repeated="90000">{gap}</table:table-row>'
    table += f"<table:table-row>{gap}{cell('x')}</table:table-row>"
    with ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<a><table:table table:name="s">{table}</table:table></a>')


@pytest.mark.parametrize(("suffix", "write"), [(".xlsx", stray_xlsx), (".ods", stray_ods)])
def test_a_stray_cell_takes_no_memory(tmp_path, suffix, write):
    write(path := tmp_path / f"t{suffix}")
    script = """
import pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (300 * 10**6,) * 2)
from subjectivity.files.tables import Columns, open_table
print(next(open_table(pathlib.Path(sys.argv[1]), Columns(["sentence"])).rows)[0])
"""
    assert subprocess.check_output([sys.executable, "-c", script, path]).strip() == b"5"
    assert pairs(path) == [["It rained.", "OBJ"]]
