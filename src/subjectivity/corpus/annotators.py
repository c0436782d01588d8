"""Several people's labels for one sentence."""

import krippendorff
import pandas as pd

VOTES = ["obj_votes", "subj_votes"]


def agreement(rows: pd.DataFrame) -> float | None:
    """Krippendorff's alpha, if some sentences have two votes and both labels are among them."""
    counts = rows.reindex(columns=VOTES).astype(float).fillna(0).astype(int).to_numpy()
    counts = counts[counts.sum(axis=1) > 1]
    if not counts.sum(axis=0).all():
        return None
    return float(krippendorff.alpha(value_counts=counts, level_of_measurement="nominal"))
