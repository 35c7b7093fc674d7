"""Telling which language a text is in."""

import re
import unicodedata
from collections.abc import Sequence

import pycld2

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.language import language_codes

SAMPLE = 5000  # characters


def language_of(text: str, place: Place | None = None, name: str = "", known: Sequence[str] = ()) -> str:
    """`name` is the text's own, where it is one of several in a file."""
    letters = " ".join(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text[:SAMPLE]).replace("\xad", "")))
    language, code, *_ = pycld2.detect(letters, isPlainText=True, bestEffort=True)[2][0]
    if code not in (known or language_codes()):
        found = "its language cannot be told" if code == "un" else f"it seems to be {language.title()}"
        which = f"the text '{name}'" if name else "this text"
        raise RulebridgeError(
            f"{which} is neither English nor German: {found}; if that is wrong, give --lang en or --lang de", place
        )
    return str(code)
