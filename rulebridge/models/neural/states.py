"""The encoder's states for the phrases of some texts. The texts are encoded only once a state is asked for."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from rulebridge.features import Mentions
from rulebridge.features.columns import Indices, ranges, run_starts
from rulebridge.models.neural.encoder import AFTER, Encoder, Window, windows

VIEWS = HEAD, WHOLE = range(2)  # of a phrase: its head, and all its words
NOWHERE = -1  # the text and the window of a row that has no states


class States:
    """`starts` and `ends` are characters, as rows × views. A phrase is read in the window that holds its head."""

    def __init__(self, encoder: Encoder, texts: Sequence[str], text: Indices, starts: Indices, ends: Indices) -> None:
        self.encoder, self._tokens = encoder, list[Indices]()
        self.position = np.cumsum(text != NOWHERE)  # among the phrases
        self.window = np.full(len(text), NOWHERE)
        self._first, self._stop = np.zeros_like(starts), np.zeros_like(ends)  # tokens of the window
        for number, rows in grouped(text):
            self._place(texts[number], rows, starts[rows], ends[rows])

    @classmethod
    def of(cls, encoder: Encoder, mentions: Mentions) -> "States":
        """A clause or a word has no states."""
        documents = mentions.documents
        start_char = np.array([char for each in documents for char in each.words.start_char], np.intp)
        end_char = np.array([char for each in documents for char in each.words.end_char], np.intp)
        starts = start_char[np.column_stack([mentions.head, mentions.begin])]
        ends = end_char[np.column_stack([mentions.head, mentions.end - 1])]
        text = np.where(mentions.is_mention, mentions.doc, NOWHERE)
        return cls(encoder, [each.text for each in documents], text, starts, ends)

    def _place(self, text: str, rows: Indices, starts: Indices, ends: Indices) -> None:
        tokens, token_starts, token_ends = self.encoder.tokens(text)
        first = np.minimum(np.searchsorted(token_ends, starts, "right"), len(tokens) - 1)
        stop, bounds = np.searchsorted(token_starts, ends), windows(len(tokens))
        handovers = [end - AFTER for _, end in bounds[:-1]]
        for number, own in grouped(np.searchsorted(handovers, first[:, HEAD], "right")):
            start, end = bounds[number]
            low = np.clip(first[own], start, end - 1)
            self._first[rows[own]], self._stop[rows[own]] = low - start, np.clip(stop[own], low + 1, end) - start
            self.window[rows[own]] = len(self._tokens)
            self._tokens.append(tokens[start:end])

    @cached_property
    def windows(self) -> list[Window]:
        return self.encoder.read(self._tokens)

    def means(self, rows: Indices, layers: Sequence[int] | slice = slice(None)) -> Tensor:
        """Rows × views × layers × size."""
        means = torch.zeros(len(rows), len(VIEWS), *torch.empty(self.encoder.shape)[layers].shape)
        for number, own in grouped(self.window[rows]):
            view, token = ranges(self._first[rows[own]].ravel(), self._stop[rows[own]].ravel())
            (used, token), offsets = np.unique(token, return_inverse=True), run_starts(view)
            states = self.windows[number].states(used, layers).flatten(1)
            found = embedding_bag(torch.from_numpy(token), states, torch.from_numpy(offsets))
            means[own] = found.view(len(own), *means.shape[1:])
        return means


def grouped(numbers: Indices) -> list[tuple[int, Indices]]:
    """Each number but NOWHERE, with the places where it stands."""
    order = np.argsort(numbers, kind="stable")
    distinct, starts = np.unique(numbers[order], return_index=True)
    groups = zip(distinct.tolist(), np.split(order, starts[1:]), strict=False)
    return [(number, places) for number, places in groups if number != NOWHERE]
