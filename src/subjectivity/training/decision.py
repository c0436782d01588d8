"""Calibration and the threshold, both fitted on dev."""

import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter1d
from scipy.optimize import minimize
from scipy.special import logit

from subjectivity.corpus.labels import SUBJ
from subjectivity.corpus.metrics import Floats, confusions, macro_f1, scoring_languages
from subjectivity.models.config import Decision
from subjectivity.training.params import TrainParams

MIN_SLOPE = 0.05  # per standard deviation; calibration never turns a ranking upside down
CUTS = 400
SMOOTHING = 0.03  # standard deviations of the log-odds


class DevSet:
    """Scores log-odds against dev: macro-F1 within each language, then their weighted mean."""

    def __init__(self, rows: pd.DataFrame, weights: Floats) -> None:
        self.is_subj = (rows["label"] == SUBJ).to_numpy()
        self.weights = weights
        languages = scoring_languages(rows["language"], rows["label"])
        self._languages = [np.flatnonzero(languages == code) for code in np.unique(languages)]

    def macro_f1(self, called_subj: np.ndarray) -> float:
        """The score of calls, which are true for SUBJ."""
        return float(self._scores_at(called_subj.astype(float), np.zeros(1))[0])

    def best_cut(self, log_odds: Floats) -> float:
        """The log-odds that part the classes best. Smoothing keeps the cut off a lucky spike."""
        cuts = np.linspace(log_odds.min(), log_odds.max(), CUTS, endpoint=False)
        scores = self._scores_at(log_odds, cuts)
        width = SMOOTHING * log_odds.std() / (cuts[1] - cuts[0] or 1.0)
        return float(cuts[gaussian_filter1d(scores, max(width, 0.1)).argmax()])

    def score(self, log_odds: Floats, params: TrainParams) -> float:
        """The macro-F1 that these log-odds reach under the decision that they would get."""
        decision = self.decide(log_odds, params)
        return self.macro_f1(decision.probability(log_odds) > decision.threshold)

    def decide(self, log_odds: Floats, params: TrainParams) -> Decision:
        """Calibrate and choose the threshold, as far as the params ask for it."""
        decision = self._platt(log_odds) if params.calibrate else Decision()
        threshold = params.threshold
        if threshold == "tuned":
            threshold = float(decision.probability(np.array(self.best_cut(log_odds))))
        return decision.model_copy(update={"threshold": threshold})

    def _scores_at(self, scores: Floats, cuts: Floats) -> Floats:
        counts = [confusions(scores[rows], self.is_subj[rows], cuts) for rows in self._languages]
        weights = [self.weights[rows].mean() for rows in self._languages]
        return np.average(macro_f1(counts), 0, weights)

    def _platt(self, log_odds: Floats) -> Decision:
        """Platt scaling. Its softened targets keep the slope finite on a separable dev set."""
        positives, negatives = self.is_subj.sum(), (~self.is_subj).sum()
        targets = np.where(self.is_subj, (positives + 1) / (positives + 2), 1 / (negatives + 2))
        centre, spread = log_odds.mean(), log_odds.std() or 1.0
        standard = (log_odds - centre) / spread

        def loss(line: Floats) -> float:
            scaled = line[0] * standard + line[1]
            return float(np.average(np.logaddexp(0, scaled) - targets * scaled, 0, self.weights))

        start = [1.0, logit(targets.mean())]
        slope, intercept = minimize(loss, start, bounds=[(MIN_SLOPE, None), (None, None)]).x
        return Decision(
            slope=float(slope / spread), intercept=float(intercept - slope * centre / spread)
        )
