"""A pretrained encoder, frozen, which reads a text of any length in overlapping windows.

It sees the text alone, not its words or mentions, so that every analysis of a text shares one cached encoding.
"""

import math
import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn

from rulebridge.core.cache import cached
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import well_formed
from rulebridge.core.versions import files_version
from rulebridge.features.columns import Indices
from rulebridge.models import int8
from rulebridge.models.device import chosen_device
from rulebridge.models.encoders import encode_in_threads, load_pretrained, load_tokenizer

WINDOW = 510  # tokens
BEFORE, AFTER = 48, 16  # tokens that a window shares with its neighbours, as context for its own


class Window(NamedTuple):
    """The states of a stretch of tokens. They are kept as a byte a number, with a scale for each channel."""

    steps: Tensor  # tokens × layers × size
    step: Tensor
    lowest: Tensor
    frame: Tensor  # the states of the marks before and after, whose huge values would spoil the scales

    @classmethod
    def of(cls, framed: Tensor) -> "Window":
        states = framed[1:-1]
        lowest = states.amin(0)
        step = (states.amax(0) - lowest).clamp(min=1e-6) / 255
        return cls((states - lowest).div_(step).round_().to(torch.uint8), step, lowest, framed[[0, -1]])

    def states(self, tokens: Indices | slice, layers: Sequence[int] | slice | int) -> Tensor:
        return self.steps[tokens][:, layers].float().mul_(self.step[layers]).add_(self.lowest[layers])

    def framed(self, layer: int) -> Tensor:
        return torch.cat([self.states(slice(None), layer), self.frame[:, layer]])


class Encoder:
    """Gives the states after each of the layers from `lowest` to `highest`, and runs no layer above those."""

    def __init__(self, name: str, lowest: int, highest: int, device: torch.device) -> None:
        self.lowest, self.device = lowest, device
        model, self.tokenizer = load_pretrained(name), load_tokenizer(name)
        model.eval().requires_grad_(False)
        layers = model.encoder.layer
        if not 0 <= lowest <= highest < len(layers):
            raise RulebridgeError(f"the encoder '{name}' has the layers 0 to {len(layers) - 1}; choose among those")
        self.upper: list[Any] = list(deepcopy(layers[lowest : highest + 1]))  # those that take the states in
        self.shape = len(self.upper), model.config.hidden_size
        model.encoder.layer, model.pooler = layers[:highest], None
        self.model = model.to(device)
        setup = files_version([Path(__file__), Path(int8.__file__)]), name, str((lowest, highest, device.type))
        self.fingerprint: list[str | bytes] = [*setup, *self._samples(model)]
        if int8.is_supported(device):
            int8.quantise(model, self._framed(np.arange(4, 66)))

    @staticmethod
    def _samples(model: nn.Module) -> Iterator[bytes]:
        """Enough of the weights to tell when other ones go by the same name."""
        return (weights.flatten()[-16:].cpu().numpy().tobytes() for weights in model.parameters())

    def read(self, stretches: Sequence[Indices]) -> list[Window]:
        return list((encode_in_threads if self.device.type == "cpu" else map)(self._window, stretches))

    def tokens(self, text: str) -> tuple[Indices, Indices, Indices]:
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

    def _window(self, tokens: Indices) -> Window:
        def compute() -> bytes:
            states = self.model(self._framed(tokens), output_hidden_states=True).hidden_states
            return safetensors.torch.save(Window.of(torch.stack(states[self.lowest :], 2)[0].cpu())._asdict())

        return Window(**safetensors.torch.load(cached("encoding", [*self.fingerprint, tokens.tobytes()], compute)))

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
    return _loaded(name, lowest, highest, chosen_device())


_loaded = cache(Encoder)
