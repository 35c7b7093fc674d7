"""Reading and writing files, and finding the ones that ship with the package."""

import json
import logging
import lzma
import os
import re
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from typing import IO

from platformdirs import user_cache_path

from rulebridge.core.errors import Place, RulebridgeError

PACKAGE = Path(__file__).parents[1]
# A wheel holds rules/ and lexicons/ inside the package; a checkout holds them beside it.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent
BINARY = re.compile("[\0-\x08]")
STANDARD_INPUT = Path("-")
COMPRESSED = (".gz", ".bz2", ".xz")
MAX_FILE = 2**30  # bytes, once decompressed
BLOCK = 2**20  # bytes
# Letters and punctuation as UTF-8 spells them. No text in Windows-1252 has these bytes.
SURELY_UTF_8 = re.compile(rb"\xc3[\x80-\xbf]|\xc2[\xa0-\xbf]|\xe2\x80[\x80-\xbf]|\xf0\x9f|\xef\xbb\xbf")

as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def cache_folder() -> Path:
    return Path(os.environ.get("RULEBRIDGE_CACHE") or user_cache_path("rulebridge"))


@contextmanager
def file_errors(path: Path | str) -> Iterator[None]:
    """Turn the system's complaints about a file into our own error."""
    try:
        yield
    except OSError as error:
        raise RulebridgeError(error.strerror or str(error), Place(path)) from error


def plain_name(path: Path) -> Path:
    """A file's name without its compression's suffix."""
    name = "stdin" if path == STANDARD_INPUT else path.stem if path.suffix.lower() in COMPRESSED else path.name
    return Path(well_formed(name))


def stem(path: Path) -> str:
    return plain_name(path).stem


def suffix(path: Path) -> str:
    return plain_name(path).suffix.lower()


def well_formed(text: str) -> str:
    """Replace lone surrogates, which cannot be written. A cut-off emoji or an old file name leaves them."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """A file, a compressed file or standard input."""
    with file_errors(path), BytesIO(_all_of(sys.stdin.buffer)) if path == STANDARD_INPUT else path.open("rb") as file:
        if path.suffix.lower() not in COMPRESSED:
            yield file
            return
        from smart_open.compression import compression_wrapper

        try:
            yield compression_wrapper(file, "rb", compression=path.suffix.lower())
        except (EOFError, lzma.LZMAError, zlib.error) as error:
            raise RulebridgeError(f"this compressed file is damaged: {error}", Place(path)) from None


@cache
def _all_of(stream: IO[bytes]) -> bytes:
    """Cached, since a stream can be read only once and a writer reads its input again."""
    return read_limited(stream, STANDARD_INPUT)


def read_bytes(path: Path) -> bytes:
    with opened(path) as file:
        if path.is_file() and path.stat().st_size > MAX_FILE:
            raise too_large(path)
        return read_limited(file, path)


def read_limited(stream: IO[bytes], path: Path) -> bytes:
    """In blocks, since asking for MAX_FILE bytes at once would reserve that much memory."""
    data = BytesIO()
    while block := stream.read(BLOCK):
        if data.write(block) and data.tell() > MAX_FILE:
            raise too_large(path)
    return data.getvalue()


def too_large(path: Path) -> RulebridgeError:
    return RulebridgeError(f"this file holds more than {MAX_FILE >> 20:,} MB; split it", Place(path))


def decode(data: bytes, path: Path | str, first_line: int = 1) -> str:
    """The text of a file, with its line ends as they are."""
    from bs4 import UnicodeDammit  # slow to import, and --help reads no file

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # we say ourselves what is wrong with a binary file
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text, encoding = decoded.unicode_markup if data else "", decoded.original_encoding or "utf-8"
    if text is None or BINARY.search(text[:10_000]):
        raise RulebridgeError("this is a binary file, not text; save it as UTF-8 text", Place(path))
    is_guessed = not encoding.startswith("utf") and (encoding != "cp1252" or SURELY_UTF_8.search(data))
    if is_guessed or decoded.contains_replacement_characters:
        _refuse_bad_byte(data, Place(path, first_line))
    return text


def _refuse_bad_byte(data: bytes, start: Place) -> None:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        place = Place(start.file, (start.line or 1) + data.count(b"\n", 0, error.start))
        before = data[: error.start].rpartition(b"\n")[2].decode()[-20:]
        message = f"the byte 0x{data[error.start]:02X} after '{before}' is not UTF-8; retype that character"
        raise RulebridgeError(message, place) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that takes the place of `path` only once it is whole."""
    scratch = path.with_name(f".{token_hex(4)}.{path.name[-50:]}")
    with file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", errors="replace", newline="")


def json_line(record: Mapping[str, object]) -> str:
    return as_json(record) + "\n"


def files_below(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
