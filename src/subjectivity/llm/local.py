"""A Hugging Face language model on this machine."""

import re
from collections.abc import Mapping
from typing import Any

from subjectivity.cache.hub import find_pretrained
from subjectivity.llm.params import LocalParams
from subjectivity.llm.replies import STOP, Reply
from subjectivity.llm.responses import ResponseCache
from subjectivity.progress import progress


class LocalModel:
    """Samples from a chat model or an encoder-decoder, in batches of like length."""

    def __init__(self, params: LocalParams) -> None:
        self._params = params
        self.name = str(params.model)
        if not re.search("@[0-9a-f]{40}$", self.name):  # a pinned model need not be at hand
            self.name = find_pretrained(self.name).pinned
        revision = self.name.rpartition("@")[2]
        self.settings: object = [revision, params.temperature, params.max_new_tokens]

    def answer(self, prompts: Mapping[str, str], cache: ResponseCache) -> None:
        """Cache each batch's replies as they are made."""
        import torch

        tokenizer, model = self._load()
        keys = sorted(prompts, key=lambda key: (-len(prompts[key]), key))
        size = self._params.batch_size
        for start in progress(range(0, len(keys), size), "Asking"):
            with cache.lock(keys[start]):
                if batch := [key for key in keys[start : start + size] if not cache.get(key)]:
                    torch.manual_seed(int(batch[0][:8], 16))
                    replies = self._generate(tokenizer, model, [prompts[key] for key in batch])
                    for key, reply in zip(batch, replies, strict=True):
                        cache.put(key, reply)

    def _load(self) -> tuple[Any, Any]:
        import torch
        import transformers

        pretrained = find_pretrained(self.name)
        config = transformers.AutoConfig.from_pretrained(pretrained.folder, trust_remote_code=False)
        kind: Any = transformers.AutoModelForCausalLM
        if config.is_encoder_decoder:
            kind = transformers.AutoModelForSeq2SeqLM
        device, dtype = ("cuda", "auto") if torch.cuda.is_available() else ("cpu", torch.float32)
        tokenizer, model = pretrained.load(kind, dtype=dtype)
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        if not config.is_encoder_decoder:
            tokenizer.padding_side = "left"
        return tokenizer, model.to(device)

    def _generate(self, tokenizer: Any, model: Any, prompts: list[str]) -> list[Reply]:
        chat = bool(tokenizer.chat_template)
        if chat:
            turns = [[{"role": "user", "content": prompt}] for prompt in prompts]
            prompts = tokenizer.apply_chat_template(
                turns, tokenize=False, add_generation_prompt=True
            )
        inputs = tokenizer(prompts, padding=True, add_special_tokens=not chat, return_tensors="pt")
        output = model.generate(
            input_ids=inputs["input_ids"].to(model.device),
            attention_mask=inputs["attention_mask"].to(model.device),
            do_sample=self._params.temperature > 0,
            temperature=self._params.temperature or None,
            max_new_tokens=self._params.max_new_tokens,
            pad_token_id=tokenizer.pad_token_id,
        )
        first = 1 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
        ends = model.generation_config.eos_token_id
        ends = set(ends) if isinstance(ends, list) else {ends}
        return [
            Reply(
                tokenizer.decode(row, skip_special_tokens=True), STOP if ends & {*row} else "length"
            )
            for row in output[:, first:].tolist()
        ]
