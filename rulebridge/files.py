"""Reading and writing files, and finding the ones that ship with the package."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

from bs4 import UnicodeDammit
from platformdirs import user_cache_path

from rulebridge.errors import Place, RulebridgeError

PACKAGE = Path(__file__).parent
# A wheel holds rules/ and lexicons/ inside the package; a checkout holds them beside it.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent
LANGUAGES = {"en": "English", "de": "German"}
BINARY = re.compile("[\0-\x08]")


def cache_folder() -> Path:
    return Path(os.environ.get("RULEBRIDGE_CACHE") or user_cache_path("rulebridge"))


@contextmanager
def file_errors(path: Path | str) -> Iterator[None]:
    """Turn the system's complaints about a file into our own error."""
    try:
        yield
    except OSError as error:
        raise RulebridgeError(error.strerror or str(error), Place(path)) from error


def decode(data: bytes, path: Path | str) -> str:
    """The text of a file, with its line ends as they are."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    if text is None or BINARY.search(text[:10_000]):
        raise RulebridgeError("this is a binary file, not text; save it as UTF-8 text", Place(path))
    return text


def read_text(path: Path) -> str:
    with file_errors(path):
        return decode(path.read_bytes(), path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that takes the place of `path` only once it is whole."""
    scratch = path.with_name(f".{token_hex(4)}.{path.name}")
    with file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")
