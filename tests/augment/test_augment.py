import pandas as pd
import pytest

from subjectivity.augment.augmenter import Augmenter
from subjectivity.augment.filters import Filter, tidy
from subjectivity.augment.generator import Request
from subjectivity.augment.params import STYLES
from subjectivity.augment.prompts import Prompts
from subjectivity.augment.ratings import summarise_ratings, write_rating_sheet
from subjectivity.augment.summary import repetition, summarise
from subjectivity.corpus.prepare import prepare
from subjectivity.corpus.sources import open_corpus
from subjectivity.errors import UserError
from subjectivity.files.tables import read_table
from subjectivity.llm.replies import Reply
from support import tiny

PROMPTS = Prompts(tiny.ROOT / "resources/prompts.yaml")
ENGLISH = {"data": {"languages": ["en"]}}


def augmented(*changes):
    """The original rows, the first model's table, and the rewrites."""
    params = tiny.params(*changes)
    splits = prepare(open_corpus(params.data).read(params.data), params.preprocess)
    train = splits.pop("train")
    augmenter = Augmenter(train, {name: params.of(name).augment for name in params.models})
    tables, rewrites = augmenter.run(pd.concat(splits)["sentence"], params.preprocess.normalise)
    return train, tables[params.models[0]], rewrites


def counts(table):
    return (table["label"] == "OBJ").sum(), (table["label"] == "SUBJ").sum()


def test_over_sampling_balances_every_starter_language_and_records_its_sources():
    train, table, rewrites = augmented({"augment": {"sampling": "over"}})
    assert set(rewrites["verdict"]) == {"kept"}
    assert {counts(rows) for _, rows in table.groupby("language")} == {(64, 64)}
    added = table.iloc[len(train) :].merge(train, left_on="source_id", right_on="sentence_id")
    assert added["style"].value_counts().to_dict() == dict.fromkeys(STYLES, 40)
    assert set(added["generator"]) == {"starter"}
    assert ((added["style"] == "normal") == (added["label_y"] == "SUBJ")).all()
    assert table.iloc[: len(train)]["style"].isna().all()


@pytest.mark.parametrize(
    ("sampling", "style", "expected"),
    [
        ("over", "partisan", (64, 64)),
        ("over", "normal", (64, 64)),
        ("under", "partisan", (48, 48)),
        ("under", "normal", (48, 32)),
        ("under", "all", (48, 46)),
    ],
)
def test_the_paper_s_counts(server, sampling, style, expected):
    api = {"generator": "api", "api": {"base_url": server.url, "model": "m"}}
    _, table, rewrites = augmented(
        ENGLISH, {"augment": {"sampling": sampling, "style": style, **api}}
    )
    assert counts(table) == expected
    assert rewrites["source_id"].isin(table["sentence_id"]).eq(sampling == "over").all()


def test_a_variant_and_a_left_out_language():
    variants = {"without-de": {"augment": {"sampling": "over", "style": "emotional"}}}
    changes = {"data": {"languages": ["de", "en"]}, "models": ["without-de", "de"]}
    _, table, rewrites = augmented(changes, {"variants": variants})
    assert set(table["language"]) == set(rewrites["language"]) == {"en"}
    assert list(rewrites["style"]) == ["emotional"] * 6  # all that are stored


def test_rewrites_of_another_corpus_are_an_error(tmp_path):
    (tmp_path / "rewrites.tsv").write_text("original\tstyle\trewrite\nUnknown.\tnormal\tText.\n")
    with pytest.raises(UserError, match="no rewrite of any training sentence"):
        augmented(ENGLISH, {"augment": {"sampling": "over", "rewrites": str(tmp_path)}})
    dropping = {"sampling": "under", "style": "normal", "rewrites": str(tmp_path)}
    assert counts(augmented(ENGLISH, {"augment": dropping})[1]) == (48, 32)


SOURCE = "Der Stadtrat hat den Haushalt am Montag beschlossen."


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (Reply("Endlich hat der träge Stadtrat seinen Haushalt beschlossen."), "kept"),
        (Reply("Schon als Kind hätte der Stadtrat besser gerechnet."), "kept"),
        (Reply("Endlich hat der träge Stadtrat seinen Haushalt beschlossen.", "eos"), "kept"),
        (Reply(" ... "), "empty"),
        (Reply("", "length"), "empty"),
        (Reply("Endlich hat der träge", "length"), "cut_off"),
        (Reply("Als KI-Modell darf ich das nicht."), "refused"),
        (Reply("I’m sorry, but I can’t do that."), "refused"),
        (Reply("Nein.", "refusal"), "refused"),
        (Reply("", "content_filter"), "refused"),
        (Reply(SOURCE.upper()), "unchanged"),
        (Reply("Schon im Training!"), "duplicate"),
        (Reply("dieser Satz steht im Test"), "held_out"),
        (Reply("At long last the sluggish city council has passed its budget."), "wrong_language"),
    ],
)
def test_the_filter(reply, verdict):
    sieve = Filter(PROMPTS, [SOURCE, "Schon im Training."], ["Dieser Satz steht im Test."])
    assert sieve.verdict(Request("de", "emotional", SOURCE), reply) == verdict
    again = sieve.verdict(Request("de", "partisan", SOURCE), reply)
    assert again == ("duplicate" if verdict == "kept" else verdict)


def test_only_a_chat_model_s_wrapping_quotes_are_dropped():
    assert tidy(' "What a\nfarce!" ', "It failed.") == "What a farce!"
    assert tidy('"What a farce!"', '"It failed."') == '"What a farce!"'
    assert tidy("<think>Hm.</think> A farce.", "It failed.") == "A farce."
    assert tidy('"Reform", or "farce"', "It failed.") == '"Reform", or "farce"'


def test_every_starter_language_has_its_own_prompts():
    languages = [folder.name for folder in tiny.STARTER.iterdir() if folder.is_dir()]
    prompts = {PROMPTS.prompt(Request(code, s, "{style}")) for code in languages for s in STYLES}
    assert len(prompts) == 80
    assert all(prompt.endswith("\n{style}") for prompt in prompts)
    with pytest.raises(UserError, match="no prompt for the language fr"):
        PROMPTS.prompt(Request("fr", "normal", "Il pleut."))


def test_one_trick_is_repetitive():
    sources = ["taxes rose", "wages fell", "trains stopped"]
    tricks = pd.DataFrame({"source": sources, "rewrite": [f"I believe that {s}" for s in sources]})
    varied = tricks.assign(rewrite=["taxes soared", "wages sadly fell", "trains gave up"])
    assert (repetition(tricks), repetition(varied)) == (pytest.approx(6 / 9), 0)


def test_a_rating_sheet_goes_out_and_comes_back(tmp_path):
    *_, rewrites = augmented(ENGLISH, {"augment": {"sampling": "over"}})
    assert write_rating_sheet(rewrites, 2, tmp_path / "rate.xlsx") == 16
    sheet = read_table(tmp_path / "rate.xlsx", ["style"])
    sheet.assign(has_the_style=["Yes", "no"] * 8, could_be_news=["1", ""] * 8).to_csv(
        tmp_path / "done.csv"
    )
    summary = summarise_ratings(tmp_path / "done.csv")
    assert (
        summary[["rated", "has_the_style", "could_be_news"]].to_numpy().tolist()
        == [[2, 0.5, 1]] * 8
    )


@pytest.mark.parametrize("folder", ["dwreco-davinci", "dwreco-chatgpt"])
@pytest.mark.parametrize("style", ["normal", "partisan"])
def test_dwreco_s_released_rewrites(mirror, folder, style):
    augment = {"sampling": "over", "style": style, "rewrites": str(tiny.ROOT / "data" / folder)}
    data = {"data": {"source": str(tiny.ROOT / "data/checkthat2023")}}
    *_, rewrites = augmented(data, {"preprocess": {"drop_leaks": False}, "augment": augment})
    assert rewrites["language"].value_counts().to_dict() == {"en": 234, "de": 184, "tr": 44}
    summary = summarise(rewrites).iloc[0]
    assert summary["rejected"] < 25
    if style == "normal":
        assert set(rewrites.query("language == 'de'")["label"]) == {"OBJ"}
    elif folder == "dwreco-chatgpt":
        assert summary["refused"] == 2
