"""Loading a pretrained encoder, and running it over many windows on a CPU."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

import torch
from huggingface_hub import try_to_load_from_cache
from huggingface_hub.utils.tqdm import enable_progress_bars
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.progress import bars_hidden
from rulebridge.core.threads import in_threads

W = TypeVar("W")
R = TypeVar("R")


def load_pretrained(name: str, revision: str = "main", **settings: Any) -> Any:
    """An encoder from Hugging Face or from a folder. `settings` change its configuration."""
    model = _loaded(AutoModel, name, revision, **settings, dtype=torch.float32, use_safetensors=True)
    if model.config.model_type not in ("bert", "camembert", "electra", "roberta", "xlm-roberta"):
        raise RulebridgeError(f"the encoder '{name}' is not built like BERT or RoBERTa; choose one that is")
    return model


def load_tokenizer(name: str, revision: str = "main") -> Any:
    return _loaded(AutoTokenizer, name, revision)


def _loaded(kind: Any, name: str, revision: str, **settings: Any) -> Any:
    logging.set_verbosity_error()  # else it lists the weights that go unused
    logging.disable_progress_bar()
    try:
        with ExitStack() as stack:
            if not Path(name).is_dir() and not try_to_load_from_cache(name, "model.safetensors", revision=revision):
                stack.enter_context(bars_hidden())
                print(f"Downloading the encoder {name} from Hugging Face, once.", file=sys.stderr)
                enable_progress_bars()
            return kind.from_pretrained(name, revision=revision, trust_remote_code=False, **settings)
    except (OSError, ValueError) as error:
        raise RulebridgeError(
            f"cannot load the encoder '{name}', which is fetched from Hugging Face on first use: "
            + str(error).partition("\n")[0]
        ) from None


def encode_in_threads(encode: Callable[[W], R], windows: Sequence[W]) -> Iterator[R]:
    """Each core encodes a window of its own, which is faster than all working on each. The last few share the cores."""
    cores = torch.get_num_threads()
    last_round = len(windows) // cores * cores
    for some in filter(None, (windows[:last_round], windows[last_round:])):
        yield from _side_by_side(encode, some, cores)


def _side_by_side(encode: Callable[[W], R], windows: Sequence[W], cores: int) -> Iterator[R]:
    threads = min(cores, len(windows))

    def with_own_cores(window: W) -> R:
        torch.set_num_threads(cores // threads)
        return encode(window)

    try:
        yield from in_threads(with_own_cores, windows, threads if threads > 1 else 0)
    finally:
        torch.set_num_threads(cores)
