from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebridge.core.errors import RulebridgeError
from rulebridge.lexicon.counts import ARRAYS, FORMAT, Counts, save_arrays

WHOLE = dict.fromkeys(sorted(ARRAYS), np.arange(200)) | {"format": np.array(FORMAT)}


def stored(arrays):
    save_arrays(Path("counts.npz"), arrays)
    return Path("counts.npz")


@given(st.integers(0, 10**6))
def test_a_damaged_byte_is_harmless_or_named(write, position):
    content = bytearray(stored(WHOLE).read_bytes())
    content[position % len(content)] ^= 255
    try:
        arrays = Counts.load(write("counts.npz", bytes(content))).arrays
    except RulebridgeError as error:
        assert "counts.npz: damaged tables" in str(error)
    else:
        assert all(np.array_equal(arrays[name], WHOLE[name]) for name in WHOLE)


@pytest.mark.parametrize(("format", "message"), [(FORMAT, "damaged tables"), (FORMAT + 1, "need a newer rulebridge")])
def test_tables_that_lack_arrays_are_refused(write, format, message):
    with pytest.raises(RulebridgeError, match=message):
        Counts.load(stored({"format": np.array(format)}))
