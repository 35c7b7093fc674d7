"""Telling which language a text is in."""

import re

import pycld2

from rulebridge.errors import Place, RulebridgeError
from rulebridge.files import LANGUAGES

SAMPLE = 5000  # characters


def language_of(text: str, place: Place | None = None) -> str:
    letters = " ".join(re.findall(r"[^\W\d_]+", text[:SAMPLE]))
    name, code, *_ = pycld2.detect(letters, isPlainText=True, bestEffort=True)[2][0]
    if code not in LANGUAGES:
        found = "its language cannot be told" if code == "un" else f"it seems to be {name.title()}"
        raise RulebridgeError(f"this text is neither English nor German: {found}; if it is, give --lang", place)
    return str(code)
