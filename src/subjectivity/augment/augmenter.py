"""Builds each model's training table: its languages' rows, sampled and joined by rewrites."""

import logging
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from subjectivity.augment.filters import KEPT, Filter, tidy
from subjectivity.augment.generator import Generator, Request
from subjectivity.augment.live import LiveGenerator
from subjectivity.augment.params import NORMAL, AugmentParams
from subjectivity.augment.prompts import Prompts
from subjectivity.augment.sampling import Pick, pick_rows, rows_wanted
from subjectivity.augment.stored import StoredRewrites
from subjectivity.corpus.labels import SUBJ
from subjectivity.corpus.model_names import training_languages
from subjectivity.errors import UserError
from subjectivity.llm.calls import language_model
from subjectivity.llm.replies import Reply
from subjectivity.text.normalise import with_text
from subjectivity.text.params import Normalisation

logger = logging.getLogger(__name__)

PROVENANCE = ["source_id", "style", "generator"]
REWRITE_COLUMNS = [*PROVENANCE, "language", "sample", "source", "rewrite", "label", "verdict"]


class Augmenter:
    """Plans the rewrites of all models at once, so that they share replies and one cap."""

    def __init__(self, train: pd.DataFrame, models: Mapping[str, AugmentParams]) -> None:
        languages = set(train["language"])
        self._models = models
        self._rows = {
            name: train[train["language"].isin(training_languages(name, languages))]
            for name in models
        }
        self._picks: dict[str, list[Pick]] = {}
        self._generator: Generator | None = None
        for name, params in models.items():
            if params.sampling != "none":
                # A variant can change the sampling and the style, never the generator.
                self._prompts = Prompts(Path(params.prompts))
                self._generator = self._generator or _new_generator(params, self._prompts, train)
                self._picks[name] = pick_rows(self._rows[name], params, self._generator)
                self._report_shortfall(name)
        wishes = (pick.request for picks in self._picks.values() for pick in picks)
        self.requests = list(dict.fromkeys(filter(None, wishes)))

    @property
    def responses(self) -> list[dict[str, str]]:
        """The responses of a live generator that `run` used."""
        return self._generator.used if isinstance(self._generator, LiveGenerator) else []

    def calls_needed(self) -> int:
        """How many calls to a language model `run` would make."""
        return self._generator.calls_needed(self.requests) if self._generator else 0

    def run(
        self, held_out: "pd.Series[str]", steps: Normalisation
    ) -> tuple[dict[str, pd.DataFrame], pd.DataFrame]:
        """Each model's training table, and every rewrite with its verdict."""
        answers = self._generator.rewrite(self.requests) if self._generator else []
        replies = {
            request: reply._replace(text=tidy(reply.text, request.sentence))
            for request, reply in zip(self.requests, answers, strict=True)
        }
        tables, judged = {}, []
        for name, rows in self._rows.items():
            rewrites = self._judge(name, replies, held_out)
            kept = rewrites[rewrites["verdict"] == KEPT]
            if self._models[name].sampling == "under":  # a rejected rewrite replaces nothing
                dropped = [pick.row for pick in self._picks[name] if pick.request is None]
                rows = rows.drop([*dropped, *kept.index])
            ids = kept["source_id"] + "/" + kept["style"] + "/" + kept["sample"]
            added = kept.assign(split="train", sentence_id=ids, sentence=kept["rewrite"])
            added = added.join(self._rows[name].filter(["corpus"]))
            table = pd.concat([rows, with_text(added, steps)], ignore_index=True)
            tables[name] = table[[*rows.columns, *PROVENANCE]].astype("str")
            judged.append(rewrites)
        return tables, pd.concat(judged).drop_duplicates().reset_index(drop=True)

    def _report_shortfall(self, name: str) -> None:
        params, picks = self._models[name], self._picks[name]
        wanted = rows_wanted(self._rows[name], params).sum()
        if len(picks) == wanted:
            return
        if not any(pick.request for pick in picks):
            raise UserError(
                f"augment.rewrites: {params.rewrites} has no rewrite of any training sentence of "
                f"{name} in this style. Name this corpus's rewrites, or a live augment.generator."
            )
        logger.warning(f"{name}: stored rewrites cover {len(picks)} of {wanted} rows.")

    def _judge(
        self, name: str, replies: Mapping[Request, Reply], held_out: "pd.Series[str]"
    ) -> pd.DataFrame:
        """A model's rewrites, indexed by the rows of their sources."""
        rows, index, records = self._rows[name], [], []
        if self._generator and name in self._picks:
            sieve = Filter(self._prompts, rows["sentence"], held_out)
            for row, request in self._picks[name]:
                if request:
                    index.append(row)
                    records.append(
                        {
                            **request._asdict(),
                            "source_id": rows.at[row, "sentence_id"],
                            "generator": self._generator.name,
                            "source": request.sentence,
                            "rewrite": replies[request].text,
                            "label": rows.at[row, "label"] if request.style == NORMAL else SUBJ,
                            "verdict": sieve.verdict(request, replies[request]),
                        }
                    )
        return pd.DataFrame(records, index, REWRITE_COLUMNS).astype("str")


def _new_generator(params: AugmentParams, prompts: Prompts, train: pd.DataFrame) -> Generator:
    if params.generator == "stored":
        return StoredRewrites(Path(params.rewrites), train)
    return LiveGenerator(language_model(params), prompts, params.max_calls)
