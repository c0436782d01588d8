import pandas as pd
import pytest
from sklearn.metrics import f1_score

from subjectivity.corpus.card import Card, read_card
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from subjectivity.evaluation.analysis import analyse
from subjectivity.evaluation.cues import Cues
from subjectivity.evaluation.reviews import import_reviews, write_error_sheet
from subjectivity.evaluation.rows import KEYS
from subjectivity.evaluation.tracks import track_rows
from subjectivity.files.markup import latex, markdown
from subjectivity.files.tables import read_table
from support import tiny
from support.predictions import joined

PARAMS = tiny.params({"evaluate": {"resamples": 100}}).evaluate
CARD = Card(name="own")
SENTENCES = pd.DataFrame(
    [
        ("dev", "en", "1", "Why would we?", "SUBJ", 0.02),
        ("dev", "en", "1", "Is it late?", "OBJ", 0.6),
        ("dev", "en", "3", "It rained.", "OBJ", 0.1),
        ("dev", "en", "4", "A farce.", "SUBJ", 0.9),
        ("dev", "en", "5", "Shameful.", "SUBJ", 0.95),
        ("dev", "fr", "1", "Il pleut.", "OBJ", 0.2),
        ("dev", "fr", "2", "Peut-être.", "Uncertain", 0.9),
    ],
    columns=[*KEYS, "sentence", "label", "probability"],
)


def test_slices_stand_against_the_rest():
    slices = analyse(joined(SENTENCES), CARD, PARAMS).plots["slices"].set_index("slice")
    figures = ["sentences", "error_rate", "rest_error_rate", "false_positives", "false_negatives"]
    assert slices.loc["question", figures].tolist() == [2, 1, 0, 1, 1]
    assert slices.loc["en", figures].tolist() == [5, 0.4, 0, 1, 1]
    assert slices.loc["en", ["low", "high"]].tolist() == pytest.approx([0.1176, 0.7693], abs=1e-4)
    assert slices.loc["first person", figures].tolist() == [1, 1, 0.25, 0, 1]  # French has no list


def test_errors_come_by_confidence_and_only_the_clear_one_is_suspect():
    errors = analyse(joined(SENTENCES), CARD, PARAMS).errors
    assert errors[["sentence", "suspect_label"]].to_numpy().tolist() == [
        ["Why would we?", True],
        ["Is it late?", False],
    ]


def scores_of(sentences, *models, **options):
    rows = joined(sentences, models or ["pooled"], **options)
    return analyse(rows, CARD, PARAMS).plots["scores"].query("serves").set_index("language")


def test_the_mean_is_over_the_serving_models():
    english = pd.concat([SENTENCES[:5]] * 4)
    french = english.assign(language="fr", probability=1.0 * (english["label"] == "SUBJ"))
    scores = scores_of(pd.concat([english, french]), "pooled", "en")
    assert scores["model"].tolist() == ["en", "pooled", "en pooled"]
    assert scores.at["mean", "macro_f1"] == pytest.approx(((2 / 3 + 1 / 2) / 2 + 1) / 2)
    assert scores["zero_shot"].tolist() == [False, True, False]


def test_two_stray_rows_do_not_take_half_of_the_headline():
    english = pd.concat([SENTENCES[2:5]] * 30)
    scores = scores_of(pd.concat([english, SENTENCES[:2].assign(language="fr")]))
    assert scores["macro_f1"][["en", "fr"]].tolist() == [1, 0]
    assert scores.at["mean", "accuracy"] == pytest.approx(90 / 92)
    assert scores.at["mean", "low"] > 0.9


def test_what_the_starting_model_learnt_is_not_scored():
    scores = scores_of(SENTENCES, seen=["WHY would we", "Is it late?"])
    assert scores.loc["en", ["sentences", "macro_f1"]].tolist() == [3, 1]


@pytest.mark.parametrize(
    ("language", "sentence", "cues"),
    [
        ("en", "The SO-CALLED plan, he claimed.", {"distancing word", "reporting verb"}),
        ("en", "The mayor owes us.", set()),
        ("de", "Das ist ja wohl „klar“.", {"modal particle", "quotation"}),
        ("el", "Γιατί;", {"question"}),
        ("ar", "رُبما غدا؟", {"hedge or modal verb", "question"}),
        ("tr", "İktidar sözde kazandı.", {"religious or political term", "distancing word"}),
    ],
)
def test_cues(language, sentence, cues):
    rows = pd.DataFrame({"language": [language], "sentence": [sentence]})
    marks = Cues(tiny.ROOT / "resources/cues.yaml").mark(rows).iloc[0].fillna(False)
    assert set(marks.index[marks.astype(bool)]) == cues


def test_a_reader_s_categories_come_back_without_the_sentences(tmp_path):
    rows = joined(SENTENCES)
    write_error_sheet(analyse(rows, CARD, PARAMS).errors, PARAMS.categories, tmp_path / "e.xlsx")
    sheet, filled, store = (
        read_table(tmp_path / "e.xlsx", KEYS),
        tmp_path / "e.csv",
        tmp_path / "r.tsv",
    )
    store.write_text(f"digest\tcategory\n{sheet['digest'].iloc[1]}\tidiom\n")

    sheet.assign(category=["Irony or sarcasm", ""]).to_csv(filled, sep=";")
    assert import_reviews(filled, store, PARAMS.categories) == 1
    assert "Why" not in store.read_text()
    counts = analyse(rows, CARD, PARAMS.model_copy(update={"reviews": str(store)})).plots[
        "categories"
    ]
    assert counts.to_numpy().tolist() == [["en", "idiom", 1], ["en", "irony or sarcasm", 1]]

    sheet.assign(category=["", "ironic"]).to_csv(filled)
    with pytest.raises(UserError, match="line 3: the category is not"):
        import_reviews(filled, store, PARAMS.categories)


def test_the_nine_tracks_are_scored_the_official_way(mirror):
    data = tiny.params({"data": {"source": str(tiny.ROOT / "data/checkthat2025")}}).data
    test = open_corpus(data).read(data).query("split == 'test'")
    rows = joined(test.assign(probability=1.0 * (test["label"] == "SUBJ")), ["de", "pooled"])
    card = read_card(tiny.ROOT / "data/checkthat2025")

    tracks = track_rows(rows, card.tracks)
    official = read_table(
        mirror / "checkthat2025/multilingual/test_multilingual_labeled.tsv", ["label"]
    )
    assert sorted(tracks["multilingual"]["sentence_id"]) == sorted(official["sentence_id"])

    board = analyse(rows, card, PARAMS).plots["leaderboard"].set_index("track")
    assert (board["rank"] == 1).sum() == 9
    assert (board["two_class_f1"] == 1).all()
    greek = tracks["zero_greek"]
    expected = f1_score(greek["gold"], greek["label"], average="macro")
    assert (
        board.at["zero_greek", "macro_f1"]
        == pytest.approx(expected)
        == pytest.approx(2 / 3, abs=0.01)
    )
    assert "third class" in board.at["zero_greek", "note"]
    assert board.at["mono_english", "note"] == "a pooled model on a monolingual track"
    assert board.loc[["mono_german", "multilingual"], "model"].tolist() == ["de", "pooled"]


def test_text_stays_text_in_markdown_and_latex():
    table = pd.DataFrame({"a_b": ["5% | <b>\\x\n&"], "f1": [0.12345]})
    assert markdown(table).splitlines()[2] == r"| 5% \| \<b>\\x \& | 0.123 |"
    assert r"5\% \textbar{} \textless{}b\textgreater{}\textbackslash{}x \& & 0.123 \\" in latex(
        table
    )
