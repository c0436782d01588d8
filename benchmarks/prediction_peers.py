"""What prediction is measured against. Both have a random head, which costs the same as any."""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
import transformers

from subjectivity.cache.hub import find_pretrained
from subjectivity.models.windows import sorted_batches

XLM_R = "FacebookAI/xlm-roberta-base"
MINI_LM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def rate_of(predict: Callable[[list[str]], object], sentences: list[str]) -> float:
    """Sentences a second, after a warm-up."""
    predict(sentences[:8])
    start = time.perf_counter()
    predict(sentences)
    return len(sentences) / (time.perf_counter() - start)


def pipeline_rates(sentences: list[str]) -> dict[int, float]:
    """`transformers.pipeline` with XLM-R base, by batch size. On a GPU it runs in fp16."""
    folder = str(find_pretrained(XLM_R).folder)
    on_gpu = torch.cuda.is_available()
    options = {"device": "cuda", "dtype": torch.float16} if on_gpu else {"device": "cpu"}
    pipeline = transformers.pipeline("text-classification", folder, **options)
    return {
        size: rate_of(lambda some, size=size: pipeline(some, batch_size=size), sentences)
        for size in ((64, 256) if on_gpu else (1, 4, 8, 32))
    }


def mini_lm_rate(sentences: list[str]) -> float:
    """The organisers' encoder under ONNX Runtime's dynamic int8, in batches sorted by length."""
    import onnxruntime
    from onnxruntime.quantization import quantize_dynamic

    folder = find_pretrained(MINI_LM).folder
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    names = ["input_ids", "attention_mask"]
    example = tokenizer(["a", "a b c"], padding=True, return_tensors="pt")
    with TemporaryDirectory() as scratch:
        plain, small = Path(scratch, "plain.onnx"), Path(scratch, "int8.onnx")
        axes = {name: {0: "batch", 1: "length"} for name in names}
        inputs = tuple(example[name] for name in names)
        torch.onnx.export(model, inputs, plain, input_names=names, dynamic_axes=axes, dynamo=False)
        quantize_dynamic(plain, small)
        session = onnxruntime.InferenceSession(small)

    def predict(some: list[str], tokens: int) -> None:
        ids = tokenizer(some, truncation=True, max_length=128)["input_ids"]
        for rows in sorted_batches(list(map(len, ids)), tokens):
            batch = tokenizer.pad({"input_ids": [ids[n] for n in rows]}, return_tensors="np")
            session.run(None, {name: batch[name] for name in names})

    return max(rate_of(lambda some, n=n: predict(some, n), sentences) for n in (256, 1024))
