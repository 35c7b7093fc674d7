"""Loading a pretrained encoder, and running it over many windows on a CPU."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import torch
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from rulebridge.core.errors import RulebridgeError

W = TypeVar("W")
R = TypeVar("R")


def load_pretrained(name: str, revision: str = "main", **settings: Any) -> tuple[Any, Any]:
    """An encoder and its tokenizer, from Hugging Face or from a folder. `settings` change its configuration."""
    logging.set_verbosity_error()  # else it lists the weights that go unused
    logging.disable_progress_bar()
    source: dict[str, Any] = {"revision": revision, "trust_remote_code": False}
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, **source)
        model = AutoModel.from_pretrained(name, **source, **settings, dtype=torch.float32, use_safetensors=True)
    except (OSError, ValueError) as error:
        raise RulebridgeError(
            f"cannot load the encoder '{name}', which is fetched from Hugging Face on first use: "
            + str(error).partition("\n")[0]
        ) from None
    if model.config.model_type not in ("bert", "camembert", "electra", "roberta", "xlm-roberta"):
        raise RulebridgeError(f"the encoder '{name}' is not built like BERT or RoBERTa; choose one that is")
    return model, tokenizer


def map_in_threads(encode: Callable[[W], R], windows: Sequence[W]) -> list[R]:
    """Each thread encodes a window of its own, which is faster than all threads working on each window."""
    threads = torch.get_num_threads()
    if (width := min(threads, len(windows))) < 2:
        return list(map(encode, windows))
    try:
        with ThreadPoolExecutor(width, initializer=torch.set_num_threads, initargs=(threads // width,)) as pool:
            return list(pool.map(encode, windows))
    finally:
        torch.set_num_threads(threads)
