"""A column of dependency heads, which count from 1 in each sentence, as positions in the document.

>>> word_positions(as_numbers(["2", "0", "0", "1"]), np.array([0, 0, 1, 1]), Path("a"), [1, 2, 4, 5]).tolist()
[1, -1, -1, 2]
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebridge.core.document import ROOT
from rulebridge.core.errors import Place, RulebridgeError

Numbers = NDArray[Any]
NO_NUMBER = -1


class _Known(dict[str, int]):
    def __missing__(self, text: str) -> int:
        return int(text) if text.strip().isdecimal() and len(text) < 10 else NO_NUMBER


# Looking up is faster than converting.
_KNOWN = _Known({str(number): number for number in range(1000)} | {"_": NO_NUMBER, "": NO_NUMBER})


def as_numbers(column: Sequence[str]) -> Numbers:
    """What is no number from 0 up becomes NO_NUMBER."""
    return np.fromiter(map(_KNOWN.__getitem__, column), np.intp, len(column))


def word_positions(heads: Numbers, sentence: Numbers, path: Path, lines: Sequence[int] | Numbers) -> Numbers:
    """Refuses heads that form no trees. `sentence` and `lines` have a number for each word."""
    sizes = np.bincount(sentence)
    first = (sizes.cumsum() - sizes)[sentence]

    def refuse(is_wrong: Numbers, message: str) -> None:
        for word in np.flatnonzero(is_wrong)[:1]:
            raise RulebridgeError(message, Place(path, int(lines[first[word]])))

    refuse(heads == NO_NUMBER, "a head in this sentence is not a number")
    refuse(heads > sizes[sentence], "a head in this sentence points outside it")
    positions = np.where(heads == 0, ROOT, first + heads - 1)
    ancestors = np.append(positions, ROOT)  # so that the root leads to itself
    for _ in range(int(sizes.max(initial=0)).bit_length()):
        ancestors = ancestors[ancestors]  # each round doubles the steps taken towards the root
    refuse(ancestors != ROOT, "the heads of this sentence form a cycle")
    return positions
