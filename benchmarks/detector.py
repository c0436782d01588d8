"""Times models that are not exported, and an export's start, beside transformers.pipeline.

python benchmarks/detector.py MODEL [FAST_EXPORT]

It uses a GPU if there is one. The sentences are NTREX's, in four languages that no model sees.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measuring import at_least, conclude, show
from prediction import through_the_command, unseen_sentences
from prediction_peers import pipeline_rates

from subjectivity import Detector
from subjectivity.experiments.stored_models import find_model
from subjectivity.models.devices import best_device

if __name__ == "__main__":
    on_gpu, mixed = best_device().type == "cuda", unseen_sentences()
    sentences = (mixed * 13)[: 100_000 if on_gpu else 2000]
    peer = max(pipeline_rates(sentences[: 8192 if on_gpu else 128]).values())
    detector = Detector.load(find_model(sys.argv[1])[0])
    detector.predict(sentences[:8])
    start = time.perf_counter()
    found = detector.probabilities(sentences)
    rates = {"pipeline": peer, "Detector": len(sentences) / (time.perf_counter() - start)}
    targets = [at_least("Detector over the pipeline", rates["Detector"] / peer, 6 if on_gpu else 8)]

    moved = max(
        abs(detector.probabilities([s])[0] - found[n]) for n, s in enumerate(sentences[:200])
    )
    targets.append(
        ("most that a sentence moves alone, in millionths", moved * 1e6, "10", moved < 1e-5)
    )
    detector.model.classifier.precision = "fp32"
    exact = detector.probabilities(sentences[:1000]) > detector.threshold
    same = np.mean(exact == (found[:1000] > detector.threshold))
    targets.append(at_least("labels as in fp32", same, 0.99))
    for export in sys.argv[2:]:
        with TemporaryDirectory() as scratch:
            rate = 6000 / through_the_command(export, mixed[:6000], Path(scratch))[0].seconds
        rates["the export, through the command"] = rate
        targets.append(at_least("the export over the pipeline", rate / peer, 75))
    show(list(rates.items()), "way", "sentences a second")
    conclude(targets)
