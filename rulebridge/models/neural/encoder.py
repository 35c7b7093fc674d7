"""A pretrained encoder, frozen, which reads a text of any length in overlapping windows.

It sees the text alone, not its words or mentions, so that every analysis of a text shares one cached encoding.
"""

import math
import os
import re
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from rulebridge.cache import cached
from rulebridge.errors import RulebridgeError
from rulebridge.features.columns import Indices, ranges
from rulebridge.files import well_formed
from rulebridge.models.neural import int8

VERSION = "1"  # of the cached states
WINDOW = 510  # tokens
BEFORE, AFTER = 48, 16  # tokens that a window shares with its neighbours, as context for its own


class Encoder:
    """Gives the states after each of the layers from `lowest` to `highest`, and runs no layer above those."""

    def __init__(self, name: str, lowest: int, highest: int, device: torch.device) -> None:
        self.name, self.lowest, self.device = name, lowest, device
        self.tokenizer, model = _pretrained(name)
        layers = model.encoder.layer
        if not 0 <= lowest <= highest < len(layers):
            raise RulebridgeError(f"the encoder '{name}' has the layers 0 to {len(layers) - 1}; choose among those")
        self.attention = [deepcopy(layer.attention.self) for layer in layers[lowest : highest + 1]]  # of the next layer
        self.shape = len(self.attention), model.config.hidden_size
        model.encoder.layer, model.pooler = layers[:highest], None
        self.model = model.to(device)
        example = self._framed(np.arange(4, 66))
        self.fingerprint: list[str | bytes] = [
            VERSION,
            name,
            str((lowest, highest, device.type)),
            *self._samples(model),
        ]
        if int8.is_supported(device):
            int8.quantise(model, example)

    @staticmethod
    def _samples(model: nn.Module) -> Iterator[bytes]:
        """Enough of the weights to tell when other ones go by the same name."""
        return (weights.flatten()[-16:].cpu().numpy().tobytes() for weights in model.parameters())

    def read(self, text: str, starts: Indices, ends: Indices, into: Tensor) -> None:
        """The mean state of stretches of characters, given as rows × views, into rows × views × layers × size.

        All views of a row are read in the window that holds its first view.
        """
        tokens, token_starts, token_ends = self._tokens(text)
        first = np.minimum(np.searchsorted(token_ends, starts, "right"), len(tokens) - 1)
        stop = np.searchsorted(token_starts, ends)
        order = np.argsort(first[:, 0], kind="stable")
        places = first[order, 0]
        for start, end in windows(len(tokens)):
            own = start + BEFORE * (start > 0), end - AFTER * (end < len(tokens))
            if len(rows := order[slice(*np.searchsorted(places, own))]):
                low = np.clip(first[rows], start, end - 1).ravel()
                stretch, token = ranges(low - start, np.clip(stop[rows].ravel(), low + 1, end) - start)
                offsets = np.searchsorted(stretch, np.arange(len(low)))
                states = self._states(tokens[start:end]).flatten(1)
                means = nn.functional.embedding_bag(torch.from_numpy(token), states, torch.from_numpy(offsets))
                into[rows] = means.view(len(rows), *into.shape[1:]).to(into.dtype)

    def _tokens(self, text: str) -> tuple[Indices, Indices, Indices]:
        """Their numbers, starts and ends. Of the layout, only the ends of paragraphs count."""
        plain = " " + re.sub(
            r"\s+", lambda gap: ("\n" * (gap[0].count("\n") > 1)).ljust(len(gap[0])), well_formed(text)
        )
        found = self.tokenizer(plain, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        kept = [
            (token, start - 1, end - 1)
            for token, (start, end) in zip(found["input_ids"], found["offset_mapping"], strict=True)
            if plain[start:end].strip(" ")
        ]
        tokens, starts, ends = np.array(kept or [(self.tokenizer.unk_token_id, 0, len(text))], np.intp).T
        return tokens, starts, ends

    def _states(self, tokens: Indices) -> Tensor:
        """Tokens × layers × size. They are kept as a byte a number, with a scale for each channel."""

        def compute() -> bytes:
            states = self._run(tokens)
            lowest = states.amin(0)
            step = (states.amax(0) - lowest).clamp(min=1e-6) / 255
            steps = ((states - lowest) / step).round_().to(torch.uint8)
            return safetensors.torch.save({"lowest": lowest, "step": step, "steps": steps})

        kept = safetensors.torch.load(cached("encoding", [*self.fingerprint, tokens.tobytes()], compute))
        return kept["steps"].float().mul_(kept["step"]).add_(kept["lowest"])

    def _run(self, tokens: Indices) -> Tensor:
        states = self.model(self._framed(tokens), output_hidden_states=True).hidden_states
        return torch.stack([layer[0, 1:-1] for layer in states[self.lowest :]], 1).cpu()

    def _framed(self, tokens: Indices) -> Tensor:
        framed = [self.tokenizer.cls_token_id, *tokens.tolist(), self.tokenizer.sep_token_id]
        return torch.tensor([framed], device=self.device)


def windows(tokens: int) -> list[tuple[int, int]]:
    """As few as will do, of equal length: 600 tokens become 0 to 332 and 268 to 600."""
    shared = BEFORE + AFTER
    count = max(1, math.ceil((tokens - shared) / (WINDOW - shared)))
    bounds = np.linspace(0, max(tokens - shared, 0), count + 1).astype(int).tolist()
    return [(start, min(end + shared, tokens)) for start, end in pairwise(bounds)]


def load_encoder(name: str, lowest: int, highest: int) -> Encoder:
    return _loaded(name, lowest, highest, _device(os.environ.get("RULEBRIDGE_DEVICE") or "auto"))


_loaded = cache(Encoder)


def _device(name: str) -> torch.device:
    try:
        device = torch.device(("cuda" if torch.cuda.is_available() else "cpu") if name == "auto" else name)
        torch.zeros(1, device=device).item()
    except (RuntimeError, AssertionError, ImportError):
        raise RulebridgeError(f"PyTorch finds no device '{name}' here; give --device auto, cpu, cuda or mps") from None
    return device


def _pretrained(name: str) -> tuple[Any, Any]:
    logging.set_verbosity_error()  # else it lists the weights that go unused
    logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        model = AutoModel.from_pretrained(name, dtype=torch.float32, use_safetensors=True, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise RulebridgeError(
            f"cannot load the encoder '{name}', which is fetched from Hugging Face on first use: "
            + str(error).partition("\n")[0]
        ) from None
    if model.config.model_type not in ("bert", "camembert", "electra", "roberta", "xlm-roberta"):
        raise RulebridgeError(f"the encoder '{name}' is not built like BERT or RoBERTa; choose one that is")
    return tokenizer, model.eval().requires_grad_(False)
