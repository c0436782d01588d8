"""An export's tokenizer.

SentencePiece splits words into pieces five times as fast as the tokenizers library. So a unigram
vocabulary, such as XLM-R's, is written for it too. The library still normalises the text.
"""

import json
import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from subjectivity.files.outputs import write_json
from subjectivity.models.windows import Ids

TOKENIZER, PIECES, FRAME = "tokenizer.json", "pieces.model", "pieces.json"
SPACE = "▁"  # as a piece has it
_WORDS = [
    {"type": "WhitespaceSplit"},
    {"type": "Metaspace", "replacement": SPACE, "prepend_scheme": "always", "split": True},
]


def save_tokenizer(tokenizer: Tokenizer, folder: Path) -> None:
    """Write the files that `load_tokenizer` opens."""
    tokenizer.save(str(folder / TOKENIZER), pretty=False)
    parts = json.loads((folder / TOKENIZER).read_bytes())
    if not _suits_sentencepiece(parts):
        return
    from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

    pieces, unknown = ModelProto(), parts["model"]["unk_id"]
    for piece, score in parts["model"]["vocab"]:
        pieces.pieces.add(piece=piece, score=score)
    pieces.pieces[unknown].type = ModelProto.SentencePiece.UNKNOWN
    (folder / PIECES).write_bytes(pieces.SerializeToString())
    sample = tokenizer.encode("a")
    own = [place for place, added in enumerate(sample.special_tokens_mask) if not added]
    frame = {
        "normalizer": parts["normalizer"],
        "before": sample.ids[: own[0]],
        "after": sample.ids[own[-1] + 1 :],
        "special": [token["content"] for token in parts["added_tokens"]],
    }
    write_json(frame, folder / FRAME)


def load_tokenizer(folder: Path) -> Callable[[list[str]], list[Ids]]:
    """What turns whole texts into ids, with their special tokens."""
    return _Pieces(folder) if (folder / PIECES).exists() else _Library(folder)


def _suits_sentencepiece(parts: dict[str, Any]) -> bool:
    model = parts["model"]
    return (
        model["type"] == "Unigram"
        and model["unk_id"] is not None
        and not model["byte_fallback"]
        and parts["normalizer"] is not None
        and parts["pre_tokenizer"] == {"type": "Sequence", "pretokenizers": _WORDS}
        and all(piece and SPACE not in piece[1:] for piece, _ in model["vocab"])
        and len(dict(model["vocab"])) == len(model["vocab"])
    )


class _Library:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()

    def __call__(self, texts: list[str]) -> list[Ids]:
        return [text.ids for text in self.tokenizer.encode_batch_fast(texts)]


class _Pieces:
    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        frame = json.loads((folder / FRAME).read_bytes())
        empty = {"type": "WordLevel", "vocab": {}, "unk_token": ""}
        bare = Tokenizer.from_str(json.dumps({"model": empty, "normalizer": frame["normalizer"]}))
        self.normalise = bare.normalizer.normalize_str
        self.pieces = SentencePieceProcessor(model_proto=(folder / PIECES).read_bytes())
        self.before, self.after, self.folder = frame["before"], frame["after"], folder
        self.special = re.compile("|".join(map(re.escape, [SPACE, *frame["special"]])))

    def __call__(self, texts: list[str]) -> list[Ids]:
        """The rare text that spells out a special token, such as <s>, is left to the library."""
        normal = [" ".join(self.normalise(text).split()) for text in texts]
        return [
            self._library([text])[0]
            if self.special.search(words)
            else self.before + ids + self.after
            for text, words, ids in zip(texts, normal, self.pieces.encode(normal), strict=True)
        ]

    @cached_property
    def _library(self) -> _Library:
        return _Library(self.folder)
